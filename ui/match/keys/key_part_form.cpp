#include "ui/match/keys/key_part_form.h"

#include "core/compare/registry.h"
#include "ui/widgets/text.h"

#include <QDoubleSpinBox>

namespace onefold::ui {
namespace {

constexpr int longestPart = 10'000;

void addCodeChoice(Form& form, const Binding<std::string>& code)
{
    std::vector<std::string> names{""};
    QStringList labels{Form::tr("(as written)")};
    for (const std::string& name : keyAlgorithmNames()) {
        const Algorithm* algorithm = findAlgorithm(name);
        names.push_back(name);
        labels << toQString(algorithm != nullptr && algorithm->code ? algorithm->label : name);
    }
    form.addChoice("keyAlgorithm", Form::tr("Code"), labels, names, code);
}

Form::Names suspectColumns(const MatchSetup& setup)
{
    return [&setup] { return setup.headers().suspects.names(); };
}

} // namespace

void addKeyPartRows(Form& form, const Binding<KeyPart>& part, const MatchSetup& setup)
{
    form.addColumn("keyColumn", Form::tr("Column"), suspectColumns(setup), part.part(&KeyPart::column));
    form.when([&setup] { return setup.isLink(); })
        .addColumn(
            "keyCandidateColumn", Form::tr("Against"), [&setup] { return setup.headers().candidateTable().names(); },
            part.part(&KeyPart::candidateColumn), Form::tr("(same name)"));
    form.addNumber("keyLength", Form::tr("Characters"), 0, longestPart, 0, part.part(&KeyPart::length).as<double>())
        ->setSpecialValueText(Form::tr("All"));
    addCodeChoice(form, part.part(&KeyPart::algorithm));
}

void addRareKeyPartRows(Form& form, const Binding<KeyPart>& part, const MatchSetup& setup)
{
    using enum KeyPart::Pieces;
    form.addNumber("keyStart", Form::tr("Start at"), 1, longestPart, 0, part.part(&KeyPart::start).as<double>());
    form.addChoice("keySorting", Form::tr("Sort"), {Form::tr("Nothing"), Form::tr("Words"), Form::tr("Characters")},
                   part.part(&KeyPart::sorting).as<int>());
    form.addChoice("keyPieces", Form::tr("Share"),
                   {Form::tr("The whole value"), Form::tr("A rare word"), Form::tr("A rare fragment"),
                    Form::tr("A neighbourhood"), Form::tr("Being among the most alike")},
                   part.part(&KeyPart::pieces).as<int>());
    form.when([part] { return part.get().pieces == RareWords || part.get().pieces == RareNGrams; })
        .addNumber("keyPieceCount", Form::tr("Of the rarest"), 1, 64, 0, part.part(&KeyPart::pieceCount).as<double>());
    form.when([part] { return part.get().pieces == Neighbours; })
        .addNumber("keyNeighbours", Form::tr("How many"), 1, 64, 0, part.part(&KeyPart::pieceCount).as<double>());
    Form& place = form.when([part] { return part.get().pieces == Place; });
    place.addColumn("keyLatitude", Form::tr("Latitude"), suspectColumns(setup), part.part(&KeyPart::latitudeColumn),
                    Form::tr("(in the same column)"));
    place.addNumber("keyRadius", Form::tr("Within"), 1, 2e7, 0, part.part(&KeyPart::radiusMetres))
        ->setSuffix(Form::tr(" m"));
    form.addFlag("keyNoise", Form::tr("Keep only letters and digits"), part.part(&KeyPart::removeNoise));
}

} // namespace onefold::ui
