#include "core/fields/detect/column_guess.h"
#include "core/fields/detect/value_sample.h"
#include "core/table/distinct_values.h"

namespace onefold::detect {
namespace {

using enum FieldKind;
using Basis = ColumnGuess::Basis;

class Guesser {
public:
    explicit Guesser(std::span<ColumnGuess> columns) : m_columns(columns) {}

    void run()
    {
        findPeopleAndFirms();
        findPlaces();
        findId();
        findBirthDate();
        findCoordinates();
        nameTheThing();
        settleTheRest();
    }

private:
    /// The column with the highest positive score. Ties go by content, so that the order of columns is of no account.
    template <typename Score>
    ColumnGuess* best(Score score) const
    {
        ColumnGuess* found = nullptr;
        std::tuple<double, std::uint64_t, std::string_view> highest;
        for (ColumnGuess& column : m_columns) {
            const std::tuple rank(static_cast<double>(score(column)), column.values.fingerprint, column.name);
            if (std::get<0>(rank) > 0 && (found == nullptr || rank > highest)) {
                found = &column;
                highest = rank;
            }
        }
        return found;
    }

    /// Gives `kind` to the best of the columns of which nothing is known, unless another has it.
    template <typename Score>
    void assign(FieldKind kind, Score score)
    {
        if (find({kind}) != nullptr) {
            return;
        }
        if (ColumnGuess* found = best([&](const ColumnGuess& column) {
                return column.basis == Basis::None && !column.values.isEmpty ? score(column) : 0.0;
            })) {
            found->decide(kind);
        }
    }

    /// The fullest column that is known to be of one of those kinds.
    const ColumnGuess* find(std::initializer_list<FieldKind> kinds) const
    {
        return best([&](const ColumnGuess& column) {
            const bool isWanted = !column.isOpen() && std::ranges::find(kinds, column.kind) != kinds.end();
            return isWanted ? column.values.filledCount + 1 : 0;
        });
    }

    static bool isShortText(const ValueEvidence& values) { return values.words >= 0.85 && values.meanWords < 2.2; }
    static bool isFew(const ValueEvidence& values)
    {
        return values.distinctCount <= 60 && values.filledCount >= 4 * values.distinctCount;
    }

    /// Many a family name is a small town's too.
    static bool isTown(const ValueEvidence& values)
    {
        const double asName = values.share(FamilyName) + values.share(GivenName);
        return values.largeTowns >= 0.3 || (values.share(Town) >= 0.6 && values.share(Town) > asName + 0.1);
    }

    void findPeopleAndFirms()
    {
        for (ColumnGuess& column : m_columns) {
            const ValueEvidence& values = column.values;
            const bool isNamed = column.basis == Basis::Vague && column.kind == PersonName;
            const bool isUnnamed = column.basis == Basis::None;
            if (column.basis == Basis::Header && column.kind == PersonName && values.share(Organisation) >= 0.4) {
                column.decide(Organisation);
            } else if (!isNamed && !isUnnamed) {
                continue;
            } else if (values.share(Organisation) >= (isNamed ? 0.25 : 0.35) &&
                       values.share(Organisation) > values.share(PersonName) && values.meanWords < 9) {
                column.decide(Organisation);
            } else if (values.share(PersonName) >= (isNamed ? 0.3 : 0.45) && values.share(Title) < 0.25) {
                // A few names on many rows are those of the staff who keep the records.
                column.decide(isUnnamed && isFew(values) && values.rowCount > 50 ? Category : PersonName);
            } else if (isNamed && isShortText(values) && values.meanWords < 1.5) {
                splitName(column);
            }
        }
        assign(GivenName, [](const ColumnGuess& column) {
            const double initials = column.values.distinctCount > 8 ? column.values.share(MiddleName) : 0;
            const double share = column.values.share(GivenName) + initials / 2;
            return share >= 0.3 && share > std::max(column.values.share(FamilyName), column.values.share(Town) - 0.2)
                       ? share * fill(column)
                       : 0;
        });
        const ColumnGuess* given = find({GivenName});
        assign(FamilyName, [&](const ColumnGuess& column) {
            const ValueEvidence& values = column.values;
            const bool isLikely = (values.share(FamilyName) >= 0.4 && (given != nullptr || !isFew(values))) ||
                                  (given != nullptr && 2 * values.distinctCount >= given->values.distinctCount);
            return isShortText(values) && isLikely && !isTown(values)
                       ? (values.share(FamilyName) + 0.1 / values.meanWords) * fill(column)
                       : 0;
        });
        assign(MiddleName, [&](const ColumnGuess& column) {
            const double share = column.values.share(GivenName) + column.values.share(MiddleName);
            return given != nullptr && share >= 0.5 && column.values.distinctCount > 8 ? share : 0;
        });
    }

    static double fill(const ColumnGuess& column)
    {
        return static_cast<double>(column.values.filledCount) / static_cast<double>(column.values.rowCount);
    }

    /// `Nom` beside `Prénom` is the family name, and `Nombre` beside `Apellidos` the given one.
    void splitName(ColumnGuess& column) const
    {
        const auto isHeaded = [&](FieldKind kind) {
            return std::ranges::any_of(m_columns, [&](const ColumnGuess& other) {
                return other.basis >= Basis::Header && other.kind == kind &&
                       other.header.role.rank == column.header.role.rank;
            });
        };
        const bool hasGiven = isHeaded(GivenName);
        const bool hasFamily = isHeaded(FamilyName);
        if (hasGiven != hasFamily) {
            column.decide(hasGiven ? FamilyName : GivenName);
        } else if (column.values.share(GivenName) >= 0.3) {
            column.decide(GivenName);
        }
    }

    void findPlaces()
    {
        const ColumnGuess* street = find({Street});
        assign(Town, [&](const ColumnGuess& column) {
            const ValueEvidence& values = column.values;
            const bool isLikely = isTown(values) || (street != nullptr && values.largeTowns >= 0.1);
            return isShortText(values) && isLikely ? values.share(Town) * fill(column) : 0;
        });
        findPostcode();
        const ColumnGuess* postcode = find({Postcode});
        assign(Town, [&](const ColumnGuess& column) {
            if (postcode == nullptr || !isShortText(column.values) || column.values.meanLength < 4) {
                return 0.0;
            }
            const double settled = dependence(*column.cells, *postcode->cells, 2);
            return settled >= 0.4 ? (settled + column.values.share(Town)) * fill(column) + column.values.variety() / 4
                                  : 0;
        });
        if (street != nullptr && street->values.withDigits < 0.3) {
            const auto isNumber = [](const ColumnGuess& column) {
                const ValueEvidence& values = column.values;
                return values.share(HouseNumber) >= 0.85 && !values.isUnique && values.commonestLength < 0.85;
            };
            for (ColumnGuess& column : m_columns) {
                // `Nr` and `Número` beside a street without numbers.
                if (column.basis == Basis::Vague && column.header.words.size() == 1 &&
                    column.header.words[0][0] == 'n' && column.values.share(HouseNumber) >= 0.7 &&
                    !(column.values.isUnique && fill(column) == 1)) {
                    column.decide(HouseNumber);
                }
            }
            assign(HouseNumber, [&](const ColumnGuess& column) {
                return isNumber(column) && column.values.distinctCount > 20 && column.values.low < 100 ? fill(column)
                                                                                                       : 0;
            });
        }
    }

    /// Plain digits are a postcode only if they go with a town or a region.
    void findPostcode()
    {
        const ColumnGuess* place = find({Town});
        place = place != nullptr ? place : find({Region});
        const bool hasStreet = find({Street}) != nullptr;
        assign(Postcode, [&](const ColumnGuess& column) {
            const ValueEvidence& values = column.values;
            if (values.share(Postcode) < 0.6 || values.share(Year) > 0.9) {
                return 0.0;
            }
            if (values.integers < 0.5) {
                return 1 + values.share(Postcode);
            }
            const double settled = place != nullptr ? dependence(*place->cells, *column.cells, 1) : 0;
            const bool isAlike = hasStreet && values.commonestLength >= 0.95 && !values.isUnique;
            return settled >= 0.5 && (!values.isUnique || values.rowCount < 30) ? settled : isAlike ? 0.1 : 0;
        });
    }

    static double idScore(const ColumnGuess& column)
    {
        const ValueEvidence& values = column.values;
        if (!values.isUnique || values.isEmpty || values.filledCount < values.rowCount) {
            return 0;
        }
        const bool countsUp =
            values.integers > 0.999 && values.high - values.low < 3.0 * static_cast<double>(values.rowCount);
        if (column.basis == Basis::Vague && column.kind == RecordId) {
            const Header::Strength strength = column.header.meanings.front().strength;
            const bool isPlainId = column.header.words == std::vector<std::string>{"id"};
            const int byHeader = isPlainId                             ? 7
                                 : strength == Header::Strength::Plain ? 6
                                 : strength == Header::Strength::Weak  ? 5
                                                                       : 4;
            return byHeader + (countsUp ? 0.5 : 0);
        }
        if (column.basis == Basis::Header && column.kind == Identifier) {
            return 3;
        }
        if (column.basis != Basis::None || values.codes < 0.99 || values.rowCount < 3) {
            return 0;
        }
        const bool isCode = values.withLetters > 0.99 && (values.commonestLength > 0.99 || values.rowCount >= 20);
        return countsUp ? 2 : isCode ? 1 + 0.5 * values.commonestLength : 0;
    }

    void findId()
    {
        std::vector<const ColumnGuess*> repeating;
        while (find({RecordId}) == nullptr) {
            ColumnGuess* id = best([&](const ColumnGuess& column) {
                return std::ranges::find(repeating, &column) == repeating.end() ? idScore(column) : 0;
            });
            if (id == nullptr) {
                return;
            }
            const bool wasReadWhole = id->values.rowCount <= valuesCounted;
            if (wasReadWhole || distinctValues(*id->cells).vocabulary.size() == id->values.rowCount + 1) {
                id->decide(RecordId);
            }
            repeating.push_back(id);
        }
    }

    /// People are born over many decades, and few of those on a list were born lately.
    void findBirthDate()
    {
        if (find({BirthDate}) != nullptr || find({PersonName, GivenName, FamilyName}) == nullptr) {
            return;
        }
        if (ColumnGuess* found = best([](const ColumnGuess& column) {
                const ValueEvidence& values = column.values;
                const bool isSpread = values.highYear - values.lowYear >= 20 && values.lowYear <= 1985;
                const bool isDate = column.basis == Basis::Values && column.kind == Date;
                return isDate && isSpread && values.highYear <= 2015 ? 3000 - values.lowYear : 0;
            })) {
            found->decide(BirthDate);
        }
    }

    void findCoordinates()
    {
        const auto axis = [&](const char* letter, double limit) {
            return best([&](const ColumnGuess& column) {
                const ValueEvidence& values = column.values;
                return column.isOpen() && !column.header.words.empty() && column.header.words.back() == letter &&
                       values.numbers >= 0.7 && std::max(-values.low, values.high) <= limit;
            });
        };
        if (ColumnGuess* x = axis("x", 180), *y = axis("y", 90); x != nullptr && y != nullptr) {
            x->decide(Longitude);
            y->decide(Latitude);
        }
        std::vector<ColumnGuess*> degrees;
        for (ColumnGuess& column : m_columns) {
            const ValueEvidence& values = column.values;
            if (column.basis == Basis::None && values.fineDecimals >= 0.8 && values.low >= -180 && values.high <= 180 &&
                std::max(-values.low, values.high) > 1) {
                degrees.push_back(&column);
            }
        }
        if (degrees.size() != 2) {
            return;
        }
        // Most people live between 24 and 62 degrees north, and nobody beyond 72.
        const auto asLatitude = [](const ColumnGuess* column) {
            const ValueEvidence& values = column->values;
            return values.low < -56 || values.high > 72 ? -1 : values.low > 24 ? 1 : 0;
        };
        if (asLatitude(degrees[0]) != asLatitude(degrees[1])) {
            std::ranges::sort(degrees, {}, asLatitude);
            degrees[0]->decide(Longitude);
            degrees[1]->decide(Latitude);
        }
    }

    /// Settles what `name`, `title` and `description` are of, and finds the like among columns without a header.
    void nameTheThing()
    {
        const bool hasPeople = find({GivenName, FamilyName, PersonName}) != nullptr;
        const bool hasGoods = find({Brand, PartNumber, Gtin, Product}) != nullptr;
        const bool isPersonal = find({BirthDate, Sex, Honorific}) != nullptr;
        const bool isReachable = find({Street, Address, Phone, Email, Postcode, WebAddress}) != nullptr;
        const bool isBusiness = find({VatId, WebAddress}) != nullptr;
        for (ColumnGuess& column : m_columns) {
            const ValueEvidence& values = column.values;
            if (column.basis != Basis::Vague || (column.kind != PersonName && column.kind != Title)) {
                continue;
            }
            const bool hasNameShape =
                values.isEmpty ||
                (values.words >= 0.9 && values.meanWords < 4 && values.share(Title) < 0.12 &&
                 values.share(Product) < 0.2 &&
                 (values.distinctCount < 30 ||
                  values.share(PersonName) + values.share(FamilyName) + values.share(GivenName) >= 0.15));
            if (column.kind == Title && hasPeople) {
                column.decide(Category);
            } else if (hasGoods || values.share(Product) >= 0.4) {
                column.decide(Product);
            } else if (column.kind == PersonName && (isPersonal || (hasNameShape && !isBusiness))) {
                column.decide(PersonName);
            } else {
                column.decide(column.kind == PersonName && (isReachable || isBusiness) ? Organisation : Title);
            }
        }
        if (find({GivenName, FamilyName, PersonName, Organisation, Product, Title}) != nullptr) {
            return;
        }
        if (ColumnGuess* name = best([&](const ColumnGuess& column) {
                const ValueEvidence& values = column.values;
                const bool mayName = column.basis == Basis::None ||
                                     (column.isOpen() && column.kind == Description && (hasGoods || !isReachable));
                const bool isText = values.distinctCount >= 3 && fill(column) >= 0.7 && values.withLetters >= 0.9 &&
                                    values.codes < 0.5 && values.meanWords < 25;
                return mayName && isText && !isFew(values) ? values.variety() * fill(column) - values.meanWords / 200
                                                           : 0;
            })) {
            const bool isProduct = hasGoods || name->values.share(Product) >= 0.4;
            const bool isPerson = isPersonal && name->values.words >= 0.9;
            name->decide(isProduct ? Product : isPerson ? PersonName : isReachable ? Organisation : Title);
        }
    }

    /// A code identifies if the rows that share it also share a name, or if it is long and never shared.
    static bool identifies(const ColumnGuess& column, const ColumnGuess* name)
    {
        const ValueEvidence& values = column.values;
        if (values.codes < 0.8 || values.meanLength < 5 || (values.numbers > 0.5 && values.integers < 0.9) ||
            values.variety() < 0.15) {
            return false;
        }
        if (values.isUnique) {
            return values.filledCount >= 50 && values.commonestLength >= 0.95 && values.meanLength >= 6.5;
        }
        return name != nullptr && dependence(*column.cells, *name->cells, 4) >= 0.4;
    }

    static FieldKind plainestKind(const ValueEvidence& values, bool hasPeople)
    {
        if (values.isEmpty) {
            return Other;
        }
        if (values.share(Year) >= 0.9) {
            return Year;
        }
        if (values.numbers >= 0.9) {
            return values.integers >= 0.9 ? Other : Amount;
        }
        if (values.lists >= 0.25 && values.meanWords < 8) {
            return Tags;
        }
        if (values.meanWords >= 3.5 || (values.meanWords >= 2.5 && !isFew(values))) {
            return hasPeople ? Notes : Description;
        }
        return values.codes < 0.5 && (isFew(values) || values.variety() < 0.1) ? Category : Other;
    }

    void settleTheRest()
    {
        const ColumnGuess* name = find({FamilyName, PersonName, Organisation, Product, Title});
        const bool hasPeople = find({GivenName, FamilyName, PersonName}) != nullptr;
        const bool isOfGoods = name != nullptr && name->kind == Product;
        for (ColumnGuess& column : m_columns) {
            if (!column.isOpen()) {
                continue;
            }
            if (column.kind == Description) {
                column.decide(hasPeople ? Notes : Description);
            } else if (column.kind == RecordId && column.header.meanings.front().strength == Header::Strength::Weak) {
                column.decide(Other);
            } else if (identifies(column, name)) {
                column.decide(isOfGoods ? PartNumber : Identifier);
            } else {
                column.decide(column.kind == RecordId ? Other : plainestKind(column.values, hasPeople));
            }
        }
    }

    std::span<ColumnGuess> m_columns;
};

} // namespace

void guessTogether(std::span<ColumnGuess> columns)
{
    Guesser(columns).run();
}

} // namespace onefold::detect
