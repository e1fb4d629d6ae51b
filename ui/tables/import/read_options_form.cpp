#include "ui/tables/import/read_options_form.h"

#include "core/workflow/files/input.h"
#include "ui/widgets/text.h"

#include <QComboBox>

namespace onefold::ui {
namespace {

template <typename T>
Binding<T> guessed(const Binding<ReadOptions>& chosen, const ReadReport& found, std::optional<T> ReadOptions::* option)
{
    return {[=, &found] { return (chosen.get().*option).value_or((found.options.*option).value_or(T{})); },
            [=](const T& value, const QString& text) { chosen.part(option).set(value, text); }};
}

Binding<std::string> guessed(const Binding<ReadOptions>& chosen, const ReadReport& found,
                             std::string ReadOptions::* option, const std::string& usual = {})
{
    const auto get = [=, &found] {
        const std::string given = chosen.get().*option;
        const std::string& used = given.empty() ? found.options.*option : given;
        return used.empty() ? usual : used;
    };
    return {get, chosen.part(option).set};
}

void addCharacter(Form& form, const char* name, const QString& label, const QStringList& choices,
                  const std::string& characters, const Binding<char>& character)
{
    form.addChoice(
        name, label, choices,
        {[=] { return static_cast<int>(characters.find(character.get())); },
         [=](int index, const QString& text) { character.set(characters.at(static_cast<std::size_t>(index)), text); }});
}

void addEncoding(Form& form, const Binding<ReadOptions>& chosen, const ReadReport& found)
{
    QStringList descriptions;
    std::vector<std::string> encodings;
    for (const auto& [name, description] : commonEncodings()) {
        descriptions += QStringLiteral("%1 (%2)").arg(toQString(name), toQString(description));
        encodings.emplace_back(name);
    }
    form.addChoice("encoding", Form::tr("Encoding"), descriptions, encodings,
                   guessed(chosen, found, &ReadOptions::encoding, encodings.front()));
}

void addTextOptions(Form& form, const Binding<ReadOptions>& chosen, const ReadReport& found)
{
    addCharacter(form, "delimiter", Form::tr("Separator"),
                 {Form::tr("Comma"), Form::tr("Semicolon"), Form::tr("Tab"), Form::tr("Bar"), Form::tr("Colon"),
                  Form::tr("Space"), Form::tr("Tilde"), Form::tr("Caret"), Form::tr("None")},
                 {',', ';', '\t', '|', ':', ' ', '~', '^', noCharacter},
                 guessed(chosen, found, &ReadOptions::delimiter));
    addCharacter(form, "quote", Form::tr("Quotes"), {Form::tr("Double"), Form::tr("Single"), Form::tr("None")},
                 {'"', '\'', noCharacter}, guessed(chosen, found, &ReadOptions::quote));
    form.addFlag("spaceAfterDelimiter", Form::tr("A space follows each separator"),
                 guessed(chosen, found, &ReadOptions::spaceAfterDelimiter));
    form.addFlag("backslashEscapes", Form::tr("A backslash escapes"), chosen.part(&ReadOptions::backslashEscapes));
    form.addFlag("exact", Form::tr("Keep ' before formulas"), chosen.part(&ReadOptions::exact));
}

} // namespace

void addReadOptions(Form& form, const Binding<ReadOptions>& chosen, const ReadReport& found)
{
    using enum ReadReport::Format;
    form.when([&found] { return !found.sheets.empty(); })
        .addColumn(
            "sheet", Form::tr("Sheet or table"), [&found] { return found.sheets; },
            guessed(chosen, found, &ReadOptions::sheet));

    Form& layout = form.when([&found] { return found.format != Database; });
    layout.addNumber("skipLines", Form::tr("Lines to skip"), 0, 1'000'000, 0,
                     guessed(chosen, found, &ReadOptions::skipLines).as<double>());
    layout.addNumber("headerRows", Form::tr("Header rows"), 0, 10, 0,
                     guessed(chosen, found, &ReadOptions::headerRows).as<double>());
    addEncoding(form.when([&found] { return found.format == Text || !found.options.encoding.empty(); }), chosen, found);
    addTextOptions(form.when([&found] { return found.format == Text; }), chosen, found);
    form.when([&found] { return found.format != Database; })
        .addFlag("keepEmptyRows", Form::tr("Keep rows of blank cells"), chosen.part(&ReadOptions::keepEmptyRows));
}

} // namespace onefold::ui
