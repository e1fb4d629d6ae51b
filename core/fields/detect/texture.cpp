#include "core/fields/detect/texture.h"

#include "core/base/hash.h"
#include "core/fields/detect/value_sample.h"
#include "core/text/characters.h"
#include "core/text/normalize.h"
#include "core/text/words.h"

#include <cmath>

namespace onefold::detect {
namespace {

/// `ab-123` as `a-999`. Only digits keep their number, since words of one kind differ in length.
std::string patternOf(std::string_view text)
{
    constexpr std::size_t longest = 16;
    std::string pattern;
    for (const char c : text) {
        const char mark = isDigit(c) ? '9' : isAsciiLetter(c) || static_cast<unsigned char>(c) >= 0x80 ? 'a' : c;
        if (pattern.size() < longest && (mark != 'a' || !pattern.ends_with('a'))) {
            pattern += mark;
        }
    }
    return pattern;
}

} // namespace

Texture::Texture(const Column& column)
{
    constexpr std::size_t mostValues = 600;
    constexpr std::size_t longestRead = 80;
    for (const ValueSample::Value& value : sampleValues(column, 4 * mostValues).typical(mostValues)) {
        const std::string whole = normalized(value.text);
        const std::string_view text = std::string_view(whole).substr(0, longestRead);
        const std::string pattern = patternOf(text);
        m_hasLetters = m_hasLetters || pattern.find('a') != std::string::npos;
        m_patterns.emplace_back(hashText(pattern), value.count);
        for (const std::string_view word : splitWords(text)) {
            m_words.emplace_back(hashText(word), value.count);
            for (std::size_t at = 0; at == 0 || at + 3 <= word.size(); ++at) {
                m_triples.emplace_back(hashText(word.substr(at, 3)), value.count);
            }
        }
    }
    for (Shares* shares : {&m_words, &m_triples, &m_patterns}) {
        *shares = sharesOf(std::move(*shares));
    }
}

Texture::Shares Texture::sharesOf(Shares counts)
{
    std::ranges::sort(counts);
    Shares shares;
    double total = 0;
    for (const auto& [hash, count] : counts) {
        if (shares.empty() || shares.back().first != hash) {
            shares.emplace_back(hash, 0);
        }
        shares.back().second += count;
        total += count;
    }
    for (auto& [hash, share] : shares) {
        share = std::sqrt(share / total);
    }
    return shares;
}

std::pair<double, std::size_t> Texture::overlap(const Shares& a, const Shares& b)
{
    std::pair<double, std::size_t> shared;
    auto other = b.begin();
    for (const auto& [hash, share] : a) {
        while (other != b.end() && other->first < hash) {
            ++other;
        }
        if (other != b.end() && other->first == hash) {
            shared.first += share * other->second;
            ++shared.second;
        }
    }
    return shared;
}

double Texture::likeness(const Texture& other) const
{
    return 0.4 * overlap(m_words, other.m_words).first + 0.4 * overlap(m_triples, other.m_triples).first +
           0.2 * overlap(m_patterns, other.m_patterns).first;
}

double Texture::sharedWords(const Texture& other) const
{
    constexpr std::size_t fewest = 3;
    const std::size_t shared = overlap(m_words, other.m_words).second;
    const std::size_t smaller = std::min(m_words.size(), other.m_words.size());
    return shared < fewest ? 0 : static_cast<double>(shared) / static_cast<double>(smaller);
}

std::vector<std::uint64_t> Texture::marks() const
{
    constexpr std::size_t count = 4;
    std::vector<std::uint64_t> lowest;
    for (std::size_t index = 0; index < std::min(count, m_words.size()); ++index) {
        lowest.push_back(m_words[index].first);
    }
    return lowest;
}

} // namespace onefold::detect
