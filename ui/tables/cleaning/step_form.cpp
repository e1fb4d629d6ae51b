#include "ui/tables/cleaning/step_form.h"

#include "core/fields/parse/parts.h"
#include "core/text/column_names.h"
#include "ui/theme/theme.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/text.h"

#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>

namespace onefold::ui {
namespace {

using Kind = CleaningStep::Kind;
using Lines = std::vector<std::string>;
using Replacements = std::vector<CleaningStep::Replacement>;

Lines readLines(const QString& text)
{
    Lines lines;
    for (const QString& line : text.split(u'\n')) {
        if (!line.trimmed().isEmpty()) {
            lines.push_back(line.trimmed().toStdString());
        }
    }
    return lines;
}

QString writeLines(const Lines& lines)
{
    return toQStrings(lines).join(u'\n');
}

/// `St = Street`, or two columns pasted from a spreadsheet. A line that is still being typed is passed over.
Replacements readReplacements(const QString& text)
{
    Replacements replacements;
    for (const QString& line : text.split(u'\n')) {
        const qsizetype cut = line.indexOf(line.contains(u'\t') ? u'\t' : u'=');
        if (cut > 0 && !line.left(cut).trimmed().isEmpty()) {
            replacements.push_back({line.left(cut).trimmed().toStdString(), line.mid(cut + 1).trimmed().toStdString()});
        }
    }
    return replacements;
}

QString writeReplacements(const Replacements& replacements)
{
    Lines lines;
    for (const auto& [from, to] : replacements) {
        lines.push_back(from + (from.find('=') == std::string::npos ? " = " : "\t") + to);
    }
    return writeLines(lines);
}

template <typename Items>
void addList(Form& form, const char* name, const QString& label, const Binding<Items>& items,
             Items (*read)(const QString&), QString (*write)(const Items&))
{
    auto* editor = named(new QPlainTextEdit, name, label);
    editor->setTabChangesFocus(true);
    editor->setLineWrapMode(QPlainTextEdit::NoWrap);
    editor->setFixedHeight(space(26));
    form.addWidget(makeMutedLabel(label));
    form.addWidget(editor);
    QObject::connect(editor, &QPlainTextEdit::textChanged, &form,
                     [=] { items.set(read(editor->toPlainText()), Form::tr("Edit cleaning step")); });
    form.onRefresh([=] {
        if (const Items wanted = items.get(); wanted != read(editor->toPlainText())) {
            const QSignalBlocker quiet(editor);
            editor->setPlainText(write(wanted));
        }
    });
}

Binding<std::string> onlyOne(const Binding<Lines>& names)
{
    return {[=] { return names.get().empty() ? std::string() : names.get().front(); },
            [=](const std::string& name, const QString& text) { names.set({name}, text); }};
}

void addStandardInputs(Form& form, const Binding<CleaningStep>& step)
{
    QStringList forms;
    for (int standard = 0; standard <= static_cast<int>(Standard::Identifier); ++standard) {
        forms += toQString(describe(static_cast<Standard>(standard)));
    }
    form.addChoice("standardForm", Form::tr("Form"), forms, step.part(&CleaningStep::standard).as<int>());
    const auto order = step.part(&CleaningStep::dateOrder);
    form.when([=] { return step.get().standard == Standard::Date || step.get().standard == Standard::BirthDate; })
        .addChoice("dateOrder", Form::tr("03/04 is"),
                   {Form::tr("Left as it is"), Form::tr("Month first"), Form::tr("Day first"), Form::tr("Year first")},
                   {[=] {
                        const auto now = order.get();
                        return now ? static_cast<int>(*now) + 1 : 0;
                    },
                    [=](int index, const QString& text) {
                        order.set(index == 0 ? std::nullopt : std::optional(static_cast<DateOrder>(index - 1)), text);
                    }});
}

void addParseInputs(Form& form, const Binding<CleaningStep>& step, const Form::Names& columns)
{
    QStringList kinds;
    for (const FieldKind kind : parsedKinds) {
        kinds += toQString(kindLabel(kind));
    }
    const auto parse = [=](const std::string& column, FieldKind kind, const QString& text) {
        CleaningStep changed = parseStep(column, kind, columns());
        changed.active = step.get().active;
        step.set(changed, text);
    };
    const Binding<std::string> column = onlyOne(step.part(&CleaningStep::columns));
    form.addColumn(
        "parseColumn", Form::tr("Column"), columns,
        {column.get, [=](const std::string& name, const QString& text) { parse(name, step.get().parseAs, text); }});
    form.addChoice(
        "parseAs", Form::tr("As"), kinds,
        {[=] { return static_cast<int>(std::ranges::find(parsedKinds, step.get().parseAs) - parsedKinds.begin()); },
         [=](int index, const QString& text) {
             parse(column.get(), parsedKinds.at(static_cast<std::size_t>(index)), text);
         }});
}

void addCountryInputs(Form& form, const Binding<RowCountries>& countries, const Form::Names& columns)
{
    form.addColumn("countryColumn", Form::tr("Country"), columns, countries.part(&RowCountries::column),
                   Form::tr("(no column)"));
    form.addText("usualCountry", Form::tr("Or else"), countries.part(&RowCountries::usual))
        ->setPlaceholderText(Form::tr("A name or a code"));
}

void addPatternInputs(Form& form, const Binding<CleaningStep>& step)
{
    const auto first = step.part([](CleaningStep& edited) -> auto& {
        return edited.replacements.empty() ? edited.replacements.emplace_back() : edited.replacements.front();
    });
    form.addText("pattern", Form::tr("Find"), first.part(&CleaningStep::Replacement::from))
        ->setPlaceholderText(QStringLiteral("(\\w+), (\\w+)"));
    form.addText("patternReplacement", Form::tr("Write"), first.part(&CleaningStep::Replacement::to))
        ->setPlaceholderText(QStringLiteral("$2 $1"));
}

} // namespace

QStringList cleaningKindNames()
{
    return {Form::tr("Treat as blank"),   Form::tr("Strip words"),
            Form::tr("Digits only"),      Form::tr("Replace by dictionary"),
            Form::tr("Change case"),      Form::tr("Split a column"),
            Form::tr("Join columns"),     Form::tr("Standard form"),
            Form::tr("Parse into parts"), Form::tr("Replace by regular expression")};
}

CleaningStep newCleaningStep(Kind kind, const Field& field, std::vector<std::string> columns)
{
    const std::string& column = field.column;
    if (kind == Kind::Parse) {
        return parseStep(column, partNames(field.kind).empty() ? FieldKind::PersonName : field.kind,
                         std::move(columns));
    }
    CleaningStep step{.kind = kind, .columns = {column}};
    const auto addInto = [&](const char* suffix) {
        columns.push_back(step.into.emplace_back(unusedName(column + suffix, columns)));
    };
    if (kind == Kind::TreatAsBlank) {
        step.values = {"n/a", "unknown"};
    } else if (kind == Kind::Split) {
        addInto("_1");
        addInto("_2");
    } else if (kind == Kind::Join) {
        addInto("_joined");
    }
    return step;
}

void addStepInputs(Form& form, const Binding<CleaningStep>& step, const Form::Names& columns)
{
    const auto only = [&](Kind kind) -> Form& { return form.when([=] { return step.get().kind == kind; }); };
    const Binding<Lines> chosen = step.part(&CleaningStep::columns);
    const Binding<Lines> values = step.part(&CleaningStep::values);
    const Binding<Lines> into = step.part(&CleaningStep::into);
    form.when([=] { return step.get().kind != Kind::Split && step.get().kind != Kind::Parse; })
        .addColumns("stepColumns", Form::tr("Columns"), columns, chosen);

    addList(only(Kind::TreatAsBlank), "blankValues", Form::tr("Values, one a line"), values, readLines, writeLines);
    addList(only(Kind::StripWords), "strippedWords", Form::tr("Words or phrases, one a line"), values, readLines,
            writeLines);

    Form& replace = only(Kind::Replace);
    addList(replace, "replacements", Form::tr("One a line, as St = Street"), step.part(&CleaningStep::replacements),
            readReplacements, writeReplacements);
    replace.addFlag("wholeValue", Form::tr("Only whole cells"), step.part(&CleaningStep::wholeValue));

    only(Kind::ChangeCase)
        .addChoice("letterCase", Form::tr("Case"), {Form::tr("UPPER"), Form::tr("lower"), Form::tr("Title")},
                   step.part(&CleaningStep::letterCase).as<int>());

    Form& split = only(Kind::Split);
    split.addColumn("splitColumn", Form::tr("Column"), columns, onlyOne(chosen));
    split.addText("splitAt", Form::tr("At"), step.part(&CleaningStep::separator))
        ->setToolTip(Form::tr("A space at first"));
    addList(split, "splitInto", Form::tr("New columns, one a line"), into, readLines, writeLines);
    split.addFlag("fromEnd", Form::tr("Count the parts from the end"), step.part(&CleaningStep::fromEnd));

    Form& join = only(Kind::Join);
    join.addText("joinWith", Form::tr("With"), step.part(&CleaningStep::separator))
        ->setToolTip(Form::tr("A space at first"));
    join.addText("joinInto", Form::tr("Into"), onlyOne(into));
    join.addFlag("keepBlanks", Form::tr("Blank cells keep their place"), step.part(&CleaningStep::keepBlanks));

    addStandardInputs(only(Kind::Standardise), step);
    addParseInputs(only(Kind::Parse), step, columns);
    addCountryInputs(form.when([=] {
        const CleaningStep now = step.get();
        return now.kind == Kind::Standardise ? needsCountry(now.standard)
                                             : now.kind == Kind::Parse && now.parseAs == FieldKind::Phone;
    }),
                     step.part(&CleaningStep::countries), columns);
    addPatternInputs(only(Kind::ReplacePattern), step);

    Form& spelling = only(Kind::OneSpelling);
    addList(spelling, "spellingChanges", Form::tr("One a line, as OAK = Oak"), step.part(&CleaningStep::replacements),
            readReplacements, writeReplacements);
    addList(spelling, "spellingsLeft", Form::tr("Left as they are"), values, readLines, writeLines);
}

} // namespace onefold::ui
