#include "core/learn/suggest/starting_weights.h"
#include "core/text/words.h"
#include "tests/fit/grade_fit.h"
#include "tests/fit/network_fit.h"

#include <fmt/core.h>

#include <fstream>
#include <iostream>

using namespace onefold;
using namespace onefold::test;

namespace {

constexpr std::string_view usage = R"(Usage:
  fit_weights write SETS OUT      Fits on the labelled sets in SETS and on invented lists; writes the weights into OUT.
  fit_weights without SETS A,B…   For each further argument, fits without those sets and prints the accuracy on them.
  fit_weights check SET…          Prints the accuracy of the shipped weights.
)";

class Fitter {
public:
    explicit Fitter(const std::filesystem::path& folder) : m_lessons(allLessons(folder))
    {
        for (const Lesson& lesson : m_lessons) {
            if (isKnownByText(lesson.draft.subject)) {
                m_names.emplace_back(lesson);
            }
        }
    }

    /// Puts the network in use, and returns the text of the starting weights.
    std::string fitWithout(const std::vector<std::string_view>& sets) const
    {
        const auto others = [&]<typename Item>(const std::vector<Item>& all) {
            std::vector<const Item*> kept;
            for (const Item& item : all) {
                if (std::ranges::count(sets, item.name) == 0) {
                    kept.push_back(&item);
                }
            }
            return kept;
        };
        textNetwork() = fitNetwork(others(m_names));
        return fitGrades(others(m_lessons));
    }

private:
    std::vector<Lesson> m_lessons;
    std::vector<NameQuestions> m_names;
};

void printAccuracy(const std::filesystem::path& set, const SuggestionOptions& options)
{
    const LabelledTables list = readLabelled(set);
    const Accuracy accuracy = list.accuracy(options);
    fmt::print("{:24} precision {:.4f}  recall {:.4f}  F1 {:.4f}\n", set.filename().string(), accuracy.precision(),
               accuracy.recall(), accuracy.f1());
    std::fflush(stdout);
}

int run(std::string_view command, std::span<const std::filesystem::path> arguments)
{
    if (command == "check") {
        std::ranges::for_each(arguments, [](const auto& set) { printAccuracy(set, {}); });
    } else if (command == "write" && arguments.size() == 2) {
        const std::string grades = Fitter(arguments[0]).fitWithout({});
        std::ofstream(arguments[1] / "grades.tsv") << grades;
        std::ofstream(arguments[1] / "text.txt") << textNetwork().toText();
    } else if (command == "without" && arguments.size() > 1) {
        const Fitter fitter(arguments[0]);
        for (const std::filesystem::path& argument : arguments.subspan(1)) {
            const std::string names = argument.string();
            const StartingWeights start(fitter.fitWithout(split(names, ',')));
            std::ranges::for_each(split(names, ','),
                                  [&](std::string_view set) { printAccuracy(arguments[0] / set, {.start = &start}); });
        }
    } else {
        std::cerr << usage;
        return 2;
    }
    return 0;
}

} // namespace

int main(int argc, char** argv)
{
    try {
        return run(argc > 1 ? argv[1] : "", std::vector<std::filesystem::path>(argv + std::min(argc, 2), argv + argc));
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
