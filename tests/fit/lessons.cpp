#include "tests/fit/lessons.h"

#include "core/learn/suggest/key_pool.h"
#include "tests/lists/invented_lists.h"

#include <set>

namespace onefold::test {
namespace {

/// The records of a share of the entities, less the partners of some, so that small tables and rows with no partner
/// are seen too.
LabelledTables partOf(const LabelledTables& list, double share, double unpartnered)
{
    std::vector<Row> records;
    std::size_t firstCount = 0;
    std::set<int> seen;
    for (Row record = 0; record < list.entities.size(); ++record) {
        Random ofEntity(static_cast<std::uint64_t>(list.entities[record]));
        const bool isAlone = ofEntity.chance(unpartnered);
        const bool isKept = list.tables.isLink() ? list.tables.isCandidate(record) == ofEntity.chance(0.8)
                                                 : seen.insert(list.entities[record]).second;
        if (Random(ofEntity.next() + static_cast<std::uint64_t>(share * 1000)).chance(share) && (!isAlone || isKept)) {
            records.push_back(record);
            firstCount += list.tables.isCandidate(record) ? 0 : 1;
        }
    }
    return list.with(records, firstCount);
}

void addInvented(std::vector<Lesson>& lessons)
{
    // Seeds from here up are never those of a test.
    std::uint64_t seed = 1'000'000;
    for (int round = 0; round < 2; ++round) {
        for (const std::size_t rows : {60, 400, 3000, 20'000}) {
            const double worth = rows < 100 ? 0.03 : 0.15;
            const auto add = [&](auto invent, Subject subject, std::vector<std::string> always,
                                 const std::vector<std::string>& maybe) {
                lessons.emplace_back("", invent(Habits::any(++seed, rows, std::move(always), maybe)), worth, subject);
            };
            add(inventFirms, Subject::Organisation, {"company"}, {});
            add(inventFirms, Subject::Organisation, {"company", "street", "city"},
                {"zip", "phone", "email", "website", "vat_id", "iban", "customer_number"});
            add(inventProducts, Subject::Product, {"product"}, {"brand", "part_number", "ean"});
            add(inventSongs, Subject::Title, {"title", "artist"}, {"album", "year"});
        }
    }
    for (int round = 0; round < 12; ++round) {
        const auto add = [&](auto invent, Subject subject, std::vector<std::string> always,
                             const std::vector<std::string>& maybe) {
            lessons.emplace_back("", invent(Habits::any(++seed, 10'000, std::move(always), maybe)), 0.5, subject);
        };
        add(inventPeople, Subject::Person,
            {"first_name", "last_name", "suffix", round % 4 == 3 ? "lat" : "city", round % 4 == 3 ? "lon" : "street"},
            {"title", "dob", "phone", "mobile", "email", "ssn", "member_number", "iban",
             round % 4 == 3 ? "title" : "zip"});
        if (round % 3 == 0) {
            add(inventAddresses, Subject::Address, {"street", "city", "zip"}, {});
            add(inventFirms, Subject::Organisation, {"company", "lat", "lon"}, {});
            lessons.back().weight = 0.02;
        }
    }
    lessons.emplace_back("", inventFirms(Habits::any(++seed, 60'000, {"company"}, {})), 0.3, Subject::Organisation);
    for (int round = 0; round < 4; ++round) {
        const auto add = [&](auto invent, Subject subject, double worth, std::vector<std::string> always,
                             const std::vector<std::string>& maybe) {
            lessons.emplace_back("", invent(Habits::any(++seed, 5000, std::move(always), maybe)), worth, subject);
        };
        add(inventPeople, Subject::Person, 0.1,
            {"first_name", "middle_name", "last_name", "second_surname", "company", "dob"}, {"email"});
        add(inventInvoices, Subject::Transaction, 1, {"vendor", "invoice_number", "invoice_date", "amount"}, {"sku"});
    }
}

} // namespace

Lesson::Lesson(std::string source, const LabelledTables& list, double worth, std::optional<Subject> subject)
    : name(std::move(source)), weight(worth), draft(draftFor(list.tables, subject.value_or(subjectOf(list.tables))))
{
    Progress progress;
    sample = sampleRows(list.tables, draft, {}, progress);
    for (const Row record : sample.records) {
        truth.entities.push_back(list.entities[record]);
        if (!list.families.empty()) {
            truth.families.push_back(list.families[record]);
        }
    }
}

Observations Lesson::observe() const
{
    Progress progress;
    return {draft, sample, keyPool(draft, sample, progress), progress};
}

std::vector<Lesson> allLessons(const std::filesystem::path& folder)
{
    std::vector<Lesson> lessons;
    for (const std::filesystem::path& path :
         std::set<std::filesystem::path>(std::filesystem::directory_iterator(folder), {})) {
        if (!std::filesystem::exists(path / "truth.csv")) {
            continue;
        }
        const LabelledTables list = readLabelled(path);
        const Subject subject = subjectOf(list.tables);
        // The public lists of people have made-up errors, and far more than a steward's list has.
        lessons.emplace_back(path.filename().string(), list, subject == Subject::Person ? 0.3 : 1, subject);
        if (isKnownByText(subject)) {
            lessons.emplace_back(path.filename().string(), partOf(list, 1, 0.6), 0.3, subject);
            lessons.emplace_back(path.filename().string(), partOf(list, 0.15, 0.3), 0.1, subject);
        }
    }
    addInvented(lessons);
    return lessons;
}

} // namespace onefold::test
