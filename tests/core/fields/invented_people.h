#pragma once

#include "core/table/table.h"

#include <fmt/core.h>

#include <array>
#include <random>

namespace onefold::test {

/// People under headers that say nothing: id, given name, family name, street, postcode, town, phone, e-mail address
/// and date of birth; and then what identifies nobody: an owner's id, a recent date, a number and a flag.
inline Table inventedPeople(std::size_t count, unsigned seed)
{
    static constexpr std::array given{"Anna",   "Peter", "Sabine", "Klaus", "Julia",
                                      "Stefan", "Ute",   "Jörg",   "Maria", "Lutz"};
    static constexpr std::array family{"Müller", "Weber", "Krause", "Fischer", "Lindner",
                                       "Becker", "Voß",   "Hahn",   "Wagner"};
    static constexpr std::array streets{"Gartenstr.", "Mühlenweg", "Lindenallee", "Bahnhofstraße", "Am Markt"};
    static constexpr std::array towns{"Aalen", "Borna", "Celle", "Dassel", "Emden", "Fulda", "Gotha"};
    std::mt19937 dice(seed);
    const auto below = [&](std::size_t limit) { return dice() % limit; };
    const auto any = [&](const auto& choices) { return choices[below(choices.size())]; };
    std::array<Column, 13> columns;
    for (std::size_t row = 0; row < count; ++row) {
        const std::size_t town = below(towns.size());
        const std::array<std::string, columns.size()> cells{
            fmt::format("K{:06}", seed * 100'000 + row),
            any(given),
            any(family),
            fmt::format("{} {}", any(streets), 1 + below(90)),
            fmt::format("{}3{:03}", town + 1, below(4)),
            towns[town],
            fmt::format("0{} {}", 300 + below(600), 100'000 + below(900'000)),
            fmt::format("k{}@post.example", below(100'000)),
            fmt::format("{:02}.{:02}.{}", 1 + below(28), 1 + below(12), 1940 + below(62)),
            fmt::format("005{:012X}", 0x5E0000000 + 7919 * below(count / 2)),
            fmt::format("{}-{:02}-{:02}", 2010 + below(16), 1 + below(12), 1 + below(28)),
            std::to_string(below(100'000)),
            below(2) == 0 ? "true" : "false"};
        for (std::size_t index = 0; index < cells.size(); ++index) {
            columns[index].append(cells[index]);
        }
    }
    Table table;
    for (Column& column : columns) {
        table.addColumn(fmt::format("c{}", table.columnCount() + 1), std::move(column));
    }
    return table;
}

/// The same columns from right to left, and headed anew.
inline Table mirrored(const Table& table)
{
    Table mirror;
    for (std::size_t index = table.columnCount(); index-- > 0;) {
        mirror.addColumn(fmt::format("c{}", mirror.columnCount() + 1), table, index);
    }
    return mirror;
}

} // namespace onefold::test
