#include "core/match/prepare/key_text.h"

#include "core/compare/key_codes.h"
#include "core/compare/registry.h"
#include "core/text/utf8.h"
#include "core/text/words.h"

namespace onefold {
namespace {

using Coder = std::function<std::string(std::string_view)>;

Coder coderOf(const KeyPart& part)
{
    const std::string name = requireKeyAlgorithm(part.algorithm.empty() ? "Substring" : part.algorithm);
    if (name == "Substring") {
        return {};
    }
    if (name == "Consonant") {
        return consonantCode;
    }
    return name == "MD5" ? md5Code : requireAlgorithm(name).code;
}

std::string withSortedWords(std::string_view value, bool removeNoise)
{
    std::vector<std::string_view> words = removeNoise ? splitWords(value) : split(value, ' ');
    std::ranges::sort(words);
    std::string text;
    for (const std::string_view word : words) {
        text.append(text.empty() ? "" : " ").append(word);
    }
    return text;
}

void appendCut(const KeyPart& part, std::string_view value, std::string& text)
{
    if (part.sorting == KeyPart::Sorting::None && !part.removeNoise && part.start <= 1 && part.length <= 0) {
        text += value;
        return;
    }
    thread_local std::u32string points;
    if (part.sorting == KeyPart::Sorting::Words) {
        decodeUtf8(withSortedWords(value, part.removeNoise), points);
    } else {
        decodeUtf8(value, points);
    }
    if (part.removeNoise) {
        std::erase_if(points, [](char32_t point) { return !isWordCharacter(point); });
    }
    if (part.sorting == KeyPart::Sorting::Characters) {
        std::erase(points, U' ');
        std::ranges::sort(points);
    }
    const std::size_t start = std::min(static_cast<std::size_t>(std::max(part.start, 1) - 1), points.size());
    const std::size_t length = part.length > 0 ? static_cast<std::size_t>(part.length) : points.size();
    for (const char32_t point : std::u32string_view(points).substr(start, length)) {
        appendUtf8(point, text);
    }
}

} // namespace

Column keyPartTexts(const KeyPart& part, const Vocabulary& vocabulary)
{
    const Coder coder = coderOf(part);
    return Column::generate(vocabulary.size(), [&](Row id, std::string& text) {
        appendCut(part, vocabulary.values[id], text);
        // A value with no code, in digits or another script, stands for itself.
        if (std::string code = coder && !text.empty() ? coder(text) : ""; !code.empty()) {
            text = std::move(code);
        }
    });
}

} // namespace onefold
