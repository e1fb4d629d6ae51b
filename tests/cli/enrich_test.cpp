#include "tests/support/testing.h"

using namespace onefold::test;

namespace {

constexpr std::string_view byName =
    R"({"suspectField": "name", "algorithms": ["JaroWinklerDistance"], "threshold": 90})";

} // namespace

class EnrichTest : public QObject {
    Q_OBJECT

private slots:
    void joinsOnAnIdAndKeepsEveryRowInOrder()
    {
        const Scratch scratch;
        const std::string rows = scratch.write("rows.csv", "sku,price\nb,1\nz,2\n,3\nB,4\nc,5\nd,6\n");
        const std::string stock = scratch.write("stock.csv", "code,price\nc,7\nb,8\n,9\nc,10\nd,11\nd,11\n");
        const CliResult result = runCli({"enrich", rows, stock, "--on", "sku=code", "--bring", "price"});
        QCOMPARE(result.out, "sku,price,price_2,MatchScore,MatchStatus\nb,1,8,100,found\nz,2,,,none\n,3,,,none\n"
                             "B,4,8,100,found\nc,5,,100,doubtful\nd,6,11,100,found\n");
        VERIFY_CONTAINS(result.err, "3 found, 1 doubtful");
        VERIFY_CONTAINS(runCli({"enrich", rows, stock, "--on", "sku=code", "--bring", "prise"}).err, "\"price\"");
        QCOMPARE(runCli({"enrich", rows, stock}).status, 2);
    }

    void aDoubtfulRowIsBlankUntilItIsDecided()
    {
        const Scratch scratch;
        const std::string rows = scratch.write("rows.csv", "id,name\nr1,Oak Tools\n");
        const std::string firms = scratch.write("firms.csv", "id,name,town\nf1,Oak Tools,York\nf2,Oak Tools,Hull\n");
        std::vector<std::string> command{
            "enrich", rows, firms, "--bring", "town", "--rule", scratch.write("r.json", byName)};
        VERIFY_CONTAINS(runCli(command).out, "r1,Oak Tools,,100,doubtful");
        command.insert(command.end(), {"--labels", scratch.write("labels.csv", "left,right,match\nr1,f2,yes\n")});
        VERIFY_CONTAINS(runCli(command).out, "r1,Oak Tools,Hull,100,found");
    }

    void aPersonWhoIsListedTwiceIsNoStranger()
    {
        const Scratch scratch;
        const std::string header = "id,Name,Email,Street,Zip\n";
        const std::string emma = ",emma.jackson@oak.example,12 Mill Road,97301\n";
        const std::string guests = scratch.write("guests.csv", header + "g1,Emma Jackson" + emma +
                                                                   "g2,Otto Vance,otto@elm.example,7 Quay St,02110\n");
        const std::string people = scratch.write(
            "people.csv", header + "p1,Emma Jackson" + emma + "p2,Emma L. Jackson" + emma + "p3,Emma K. Jackson" +
                              emma + "p4,Ann Lee,ann@fir.example,3 Park Dr,33601\n");
        const CliResult result = runCli({"enrich", guests, people, "--bring", "id"});
        VERIFY_CONTAINS(result.err, "1 without a partner");
        VERIFY_CONTAINS(result.out, "02110,,,none");
    }

    void listsWhatDifferentGroupsShare()
    {
        const Scratch scratch;
        const std::string list = scratch.write("list.csv", "name,IBAN,Phone,Mobile\n"
                                                           "Oak Tools,DE89370400440532013000,000-000-0000,\n"
                                                           "Oak Tools,DE89370400440532013000,(503) 726-5469,\n"
                                                           "Birch Bakery,DE89 3704 0044 0532 0130 00,000-000-0000,\n"
                                                           "Fir Freight,GB82WEST12345698765432,,+1 503 726 5469\n"
                                                           "Fir Freight,GB82WEST12345698765432,,\n");
        const CliResult result = runCli({"shared-values", list, "--rule", scratch.write("r.json", byName), "--exact"});
        QCOMPARE(result.out,
                 "SharedKind,SharedValue,SharedBy,CollectionNumber,name,IBAN,Phone,Mobile\n"
                 "bank_account,DE89370400440532013000,2,1,Oak Tools,DE89370400440532013000,000-000-0000,\n"
                 "bank_account,DE89370400440532013000,2,0,Birch Bakery,DE89 3704 0044 0532 0130 00,000-000-0000,\n"
                 "phone,(503) 726-5469,2,1,Oak Tools,DE89370400440532013000,(503) 726-5469,\n"
                 "phone,(503) 726-5469,2,2,Fir Freight,GB82WEST12345698765432,,+1 503 726 5469\n");
    }
};

QTEST_GUILESS_MAIN(EnrichTest)
#include "enrich_test.moc"
