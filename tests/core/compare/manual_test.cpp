#include "core/compare/registry.h"
#include "tests/support/testing.h"

#include <fmt/core.h>

#include <fstream>

using namespace onefold;
using namespace onefold::test;

namespace {

std::string valuesOf(const OptionSpec& option)
{
    switch (option.kind) {
    case OptionSpec::Kind::Flag:
        return std::get<bool>(option.defaultValue) ? "**true**, false" : "true, **false**";
    case OptionSpec::Kind::Column:
        return "A column";
    case OptionSpec::Kind::Choice:
        break;
    default:
        return fmt::format("{} to {}; **{}**", option.minimum, option.maximum, std::get<double>(option.defaultValue));
    }
    std::string choices;
    for (const std::string& choice : option.choices) {
        choices += (choices.empty() ? "" : ", ") +
                   (OptionValue(choice) == option.defaultValue ? "**" + choice + "**" : choice);
    }
    return choices;
}

std::string tablesOfRegistry()
{
    std::string entries = "| Algorithm | In the window | Score |\n|---|---|---|\n";
    std::string options = "| Algorithm | Option | In the window | Values, the default in bold |\n|---|---|---|---|\n";
    for (const Algorithm& algorithm : algorithms()) {
        entries += fmt::format("| `{}` | {} | {}", algorithm.name, algorithm.label, algorithm.description);
        for (const Grade& grade : algorithm.grades) {
            entries += fmt::format("{} {} {}", &grade == algorithm.grades.data() ? "" : ";", grade.score, grade.label);
        }
        entries += " |\n";
        for (const OptionSpec& option : algorithm.options) {
            options +=
                fmt::format("| `{}` | `{}` | {} | {} |\n", algorithm.name, option.name, option.label, valuesOf(option));
        }
    }
    return entries + '\n' + options;
}

} // namespace

class ManualTest : public QObject {
    Q_OBJECT

private slots:
    void listsWhatTheRegistryHolds()
    {
        const std::filesystem::path path = sourceFile("docs/algorithms.md");
        const std::string manual = readFile(path);
        const std::size_t begin = manual.find("| Algorithm |");
        const std::string expected =
            manual.substr(0, begin) + tablesOfRegistry() + manual.substr(manual.find("\n## ", begin));
        if (qEnvironmentVariableIsSet("ONEFOLD_UPDATE_DOCS")) {
            std::ofstream(path, std::ios::binary) << expected;
        }
        QVERIFY2(readFile(path) == expected,
                 "Run this test with ONEFOLD_UPDATE_DOCS=1 to bring docs/algorithms.md up to date.");
    }
};

QTEST_APPLESS_MAIN(ManualTest)
#include "manual_test.moc"
