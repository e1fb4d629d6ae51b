#include "core/rules/json.h"

#include "core/base/names.h"
#include "core/text/normalize.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <charconv>

namespace onefold {
namespace {

using Value = nlohmann::ordered_json;

constexpr int deepestJson = 200;

/// Copying and writing JSON recurse, so the depth is checked before anything is built.
void refuseDeepNesting(std::string_view text)
{
    int depth = 0;
    bool inText = false;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char c = text[at];
        if (inText) {
            at += c == '\\' ? 1 : 0;
            inText = c != '"';
        } else if (c == '"') {
            inText = true;
        } else if (c == ']' || c == '}') {
            --depth;
        } else if ((c == '[' || c == '{') && ++depth > deepestJson) {
            throw Error(fmt::format("The JSON is nested more than {} levels deep, which is the limit.", deepestJson));
        }
    }
}

Value parseDocument(std::string_view text)
{
    refuseDeepNesting(text);
    try {
        return Value::parse(text);
    } catch (const Value::exception& error) {
        const std::string_view message = error.what();
        throw Error("This is not valid JSON: " + std::string(message.substr(message.find("] ") + 2)));
    }
}

} // namespace

Json::Json() : Json(Value::object()) {}
Json::Json(Value value) : m_value(std::make_unique<Value>(std::move(value))) {}
Json::Json(Json&& other) noexcept = default;
Json& Json::operator=(Json&& other) noexcept = default;
Json::~Json() = default;

Json Json::array()
{
    return Json(Value::array());
}

Json Json::null()
{
    return Json(Value());
}

Json Json::of(const Json& value)
{
    return Json(*value.m_value);
}

Json Json::of(std::string_view value)
{
    return Json(Value(value));
}

Json Json::ofFlag(bool value)
{
    return Json(Value(value));
}

Json Json::ofNumber(double value)
{
    const bool isWhole = value == std::trunc(value) && std::abs(value) <= 0x1p53;
    return Json(isWhole ? Value(static_cast<std::int64_t>(value)) : Value(value));
}

Json& Json::setValue(std::string_view key, Json value)
{
    (*m_value)[std::string(key)] = std::move(*value.m_value);
    return *this;
}

Json& Json::addValue(Json value)
{
    m_value->push_back(std::move(*value.m_value));
    return *this;
}

Json& Json::keep(const std::string& unknownKeys)
{
    return unknownKeys.empty() ? *this : merge(Json(Value::parse(unknownKeys)));
}

Json& Json::merge(const Json& other)
{
    m_value->update(*other.m_value);
    return *this;
}

std::string Json::text(bool indented) const
{
    return m_value->dump(indented ? 2 : -1, ' ', false, Value::error_handler_t::replace) + (indented ? "\n" : "");
}

void JsonReader::parse(std::string_view text, const Visitor& visit)
{
    const Value root = parseDocument(text);
    std::vector<Problem> problems;
    JsonReader(root, "", problems).descend(root, "$", visit);
    throwIfAny(std::move(problems));
}

JsonReader::JsonReader(const Value& value, std::string path, std::vector<Problem>& problems)
    : m_value(value), m_path(std::move(path)), m_problems(problems)
{
}

bool JsonReader::has(std::string_view key) const
{
    return find(key) != nullptr;
}

void JsonReader::read(std::string_view key, bool& target)
{
    static constexpr std::array<std::string_view, 2> names{"false", "true"};
    target = choice(key, target ? 1 : 0, names) == 1;
}

void JsonReader::read(std::string_view key, std::string& target)
{
    visit(key, [&](JsonReader& value) { target = value.asText(); });
}

void JsonReader::read(std::string_view key, std::vector<std::string>& target)
{
    visit(key, [&](JsonReader& value) { target = value.asTexts(); });
}

std::size_t JsonReader::choice(std::string_view key, std::size_t usual, EnumNames names)
{
    visit(key, [&](JsonReader& value) {
        const std::string given = value.asText();
        const auto found = std::ranges::find_if(names, [&](std::string_view name) { return isSameName(name, given); });
        if (found == names.end()) {
            throw Error(unknownNameMessage("value", given, std::vector<std::string>(names.begin(), names.end())));
        }
        usual = static_cast<std::size_t>(found - names.begin());
    });
    return usual;
}

double JsonReader::number(std::string_view key, double usual, double minimum, double maximum, bool isWhole)
{
    visit(key, [&](JsonReader& value) {
        const std::string given = value.asText();
        const std::string_view digits = trimmed(given);
        double parsed = 0;
        const auto [end, failure] = std::from_chars(digits.data(), digits.data() + digits.size(), parsed);
        const bool isInRange = parsed >= minimum && parsed <= maximum && (!isWhole || parsed == std::trunc(parsed));
        if (failure != std::errc() || end != digits.data() + digits.size() || !isInRange) {
            const std::string range =
                maximum >= 1e9 ? fmt::format("of {} or more", minimum) : fmt::format("from {} to {}", minimum, maximum);
            throw Error(fmt::format("Expected a {}number {}, not \"{}\".", isWhole ? "whole " : "", range, given));
        }
        usual = parsed;
    });
    return usual;
}

void JsonReader::visit(std::string_view key, const Visitor& visit)
{
    if (const Value* value = take(key)) {
        descend(*value, fmt::format("{}.{}", m_path, key), visit);
    }
}

void JsonReader::visitEach(std::string_view key, const Visitor& visitItem)
{
    visit(key, [&](JsonReader& list) {
        if (!list.m_value.is_array()) {
            throw Error("Expected a list, in [ ].");
        }
        for (std::size_t index = 0; index < list.m_value.size(); ++index) {
            descend(list.m_value[index], fmt::format("{}[{}]", list.m_path, index), visitItem);
        }
    });
}

bool JsonReader::isText() const
{
    return m_value.is_string();
}

std::string JsonReader::asText()
{
    if (m_value.is_structured()) {
        throw Error("Expected a single value, not a list or an object.");
    }
    return isText() ? m_value.get<std::string>() : m_value.dump();
}

std::vector<std::string> JsonReader::asTexts()
{
    std::vector<std::string> texts;
    // Iterating a single value yields that value, which is as good as a list of one.
    for (const Value& item : m_value) {
        texts.push_back(JsonReader(item, m_path, m_problems).asText());
    }
    return texts;
}

std::vector<std::string> JsonReader::keys() const
{
    std::vector<std::string> names;
    for (auto item = m_value.begin(); m_value.is_object() && item != m_value.end(); ++item) {
        names.push_back(item.key());
    }
    return names;
}

std::string JsonReader::unknownKeys() const
{
    Value unknown;
    for (const std::string& key : keys()) {
        if (!wasAsked(key)) {
            unknown[key] = m_value[key];
        }
    }
    return unknown.is_null() ? "" : unknown.dump();
}

void JsonReader::refuseUnknownKeys()
{
    for (const std::string& key : keys()) {
        if (!wasAsked(key)) {
            problem(key, unknownNameMessage("setting", key, m_asked));
        }
    }
}

void JsonReader::problem(std::string_view key, std::string message)
{
    m_problems.push_back({key.empty() ? m_path : fmt::format("{}.{}", m_path, key), std::move(message)});
}

const Value* JsonReader::find(std::string_view key) const
{
    if (!m_value.is_object()) {
        return nullptr;
    }
    auto item = m_value.find(std::string(key));
    for (auto other = m_value.begin(); item == m_value.end() && other != m_value.end(); ++other) {
        item = isSameName(other.key(), key) ? other : item;
    }
    return item == m_value.end() || item->is_null() ? nullptr : &*item;
}

const Value* JsonReader::take(std::string_view key)
{
    if (!m_value.is_object() && !std::exchange(m_reportedNoObject, true)) {
        problem("", "Expected an object, in { }.");
    }
    m_asked.emplace_back(key);
    return find(key);
}

bool JsonReader::wasAsked(std::string_view key) const
{
    return std::ranges::any_of(m_asked, [&](const std::string& asked) { return isSameName(asked, key); });
}

void JsonReader::descend(const Value& value, std::string path, const Visitor& visit)
{
    JsonReader reader(value, std::move(path), m_problems);
    try {
        visit(reader);
    } catch (const Error& error) {
        reader.problem("", error.what());
    }
}

} // namespace onefold
