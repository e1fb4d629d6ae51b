#pragma once

#include "core/base/error.h"

#include <nlohmann/json_fwd.hpp>

#include <concepts>
#include <functional>
#include <limits>
#include <span>
#include <string_view>

// The only door to nlohmann_json, whose header costs seconds a file.

namespace onefold {

/// The names of an enum's values, in their order.
using EnumNames = std::span<const std::string_view>;

/// A value being written. Keys keep their order, and whole numbers are written without a fraction.
class Json {
public:
    Json(); ///< An empty object.
    Json(Json&& other) noexcept;
    Json& operator=(Json&& other) noexcept;
    ~Json();

    static Json array();
    static Json null();

    /// `value` is a Json, bool, number, text or vector of those. These return the object, for chaining.
    template <typename T>
    Json& set(std::string_view key, const T& value)
    {
        return setValue(key, of(value));
    }
    template <typename Enum>
    Json& set(std::string_view key, Enum value, EnumNames names)
    {
        return set(key, names[static_cast<std::size_t>(value)]);
    }
    /// Leaves out a setting that has its default.
    template <typename T>
    Json& setUnless(std::string_view key, const T& value, const std::type_identity_t<T>& usual = {})
    {
        return value == usual ? *this : set(key, value);
    }
    /// An array of `toJson(item)`.
    template <typename Items, typename ToJson>
    Json& setEach(std::string_view key, const Items& items, ToJson toJson)
    {
        Json list = array();
        for (const auto& item : items) {
            list.add(toJson(item));
        }
        return setValue(key, std::move(list));
    }
    /// Puts back what JsonReader::unknownKeys() gave.
    Json& keep(const std::string& unknownKeys);
    /// Adds the keys of another object.
    Json& merge(const Json& other);

    template <typename T>
    Json& add(const T& value)
    {
        return addValue(of(value));
    }

    std::string text(bool indented = true) const;

private:
    explicit Json(nlohmann::ordered_json value);
    static Json of(const Json& value);
    static Json of(std::string_view value);
    static Json ofFlag(bool value);
    static Json ofNumber(double value);
    template <typename T>
        requires std::is_arithmetic_v<T>
    static Json of(T value)
    {
        return std::same_as<T, bool> ? ofFlag(value != T{}) : ofNumber(static_cast<double>(value));
    }
    template <typename T>
    static Json of(const std::vector<T>& values)
    {
        Json list = array();
        for (const T& value : values) {
            list.add(value);
        }
        return list;
    }
    Json& setValue(std::string_view key, Json value);
    Json& addValue(Json value);

    std::unique_ptr<nlohmann::ordered_json> m_value;
};

/// One value of a document being read. A fault is noted with its JSON path and reading goes on, so that all are
/// reported together. Keys match whatever their case and spacing; an absent or null key leaves its target as it was.
class JsonReader {
public:
    using Visitor = std::function<void(JsonReader&)>;

    /// Hands the root of `text` to `visit`, then throws an Error if anything was wrong.
    static void parse(std::string_view text, const Visitor& visit);

    bool has(std::string_view key) const;
    void read(std::string_view key, bool& target);
    void read(std::string_view key, std::string& target);
    void read(std::string_view key, std::vector<std::string>& target);
    template <typename Number>
        requires std::is_arithmetic_v<Number>
    void read(std::string_view key, Number& target, double minimum = 0,
              double maximum = std::integral<Number>
                                   ? std::min(0x1p53, static_cast<double>(std::numeric_limits<Number>::max()))
                                   : 1e15)
    {
        target = static_cast<Number>(number(key, static_cast<double>(target), minimum, maximum, std::integral<Number>));
    }
    template <typename Enum>
        requires std::is_enum_v<Enum>
    void read(std::string_view key, Enum& target, EnumNames names)
    {
        target = static_cast<Enum>(choice(key, static_cast<std::size_t>(target), names));
    }
    /// The index among `names` of the value of `key`.
    std::size_t choice(std::string_view key, std::size_t usual, EnumNames names);

    /// Visits the value of `key`, or each of its items. An Error that `visit` throws becomes a problem at that path.
    void visit(std::string_view key, const Visitor& visit);
    void visitEach(std::string_view key, const Visitor& visit);

    /// For a value that is not an object.
    bool isText() const;
    std::string asText();
    std::vector<std::string> asTexts();

    std::vector<std::string> keys() const;
    /// The keys not asked for so far, as the text of a JSON object; empty if there are none.
    std::string unknownKeys() const;
    /// For our own formats, where a key not asked for is a slip: notes each, with the nearest one that was.
    void refuseUnknownKeys();

    /// `key` may be empty, for this value as a whole.
    void problem(std::string_view key, std::string message);

private:
    JsonReader(const nlohmann::ordered_json& value, std::string path, std::vector<Problem>& problems);
    const nlohmann::ordered_json* find(std::string_view key) const;
    const nlohmann::ordered_json* take(std::string_view key);
    bool wasAsked(std::string_view key) const;
    double number(std::string_view key, double usual, double minimum, double maximum, bool isWhole);
    void descend(const nlohmann::ordered_json& value, std::string path, const Visitor& visit);

    const nlohmann::ordered_json& m_value;
    std::string m_path;
    std::vector<Problem>& m_problems;
    std::vector<std::string> m_asked;
    bool m_reportedNoObject = false;
};

} // namespace onefold
