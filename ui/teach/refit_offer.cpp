#include "ui/teach/refit_offer.h"

#include "core/workflow/tuning/job_setup.h"
#include "ui/widgets/text.h"

namespace onefold::ui {

RefitOffer::RefitOffer(Workspace& workspace)
    : m_workspace(workspace), m_state(workspace.shared<MatchState>()), m_runner(workspace, tr("Refitting"))
{
    connect(this, &MessageLabel::actionClicked, this, [this] {
        if (const std::function<void()> take = m_take) {
            withdraw();
            take();
        }
    });
    // An offer made before an edit would undo that edit.
    connect(&m_state.setup(), &MatchSetup::changed, this, &RefitOffer::withdraw);
    connect(&m_runner, &TaskRunner::failed, this, [this](const QString& text) { showProblem(text); });
}

void RefitOffer::refit()
{
    const SharedSnapshot& snapshot = m_state.snapshot();
    if (!snapshot || snapshot->decisions == Constraints()) {
        return withdraw();
    }
    snapshot->mapping ? refitWeights(snapshot) : refitRule(snapshot);
}

void RefitOffer::withdraw()
{
    m_runner.cancel();
    m_take = {};
    clear();
}

void RefitOffer::refitRule(const SharedSnapshot& snapshot)
{
    MatchSetup& setup = m_state.setup();
    m_runner.start(
        [snapshot, job = setup.editedJob(), truth = setup.notes()->truthColumn](Progress& progress) {
            return refitJob(job, snapshot->originals, truth, snapshot->result, snapshot->decisions, progress);
        },
        [this, &setup](const Refit<Job>& refit) {
            offer(refit.effect, refit.settings.step != setup.job().step,
                  [&setup, job = refit.settings] { setup.setJob(job, tr("Use the refit")); });
        });
}

void RefitOffer::refitWeights(const SharedSnapshot& snapshot)
{
    MatchSetup& setup = m_state.setup();
    m_runner.start(
        [snapshot](Progress& progress) {
            const std::vector<LabelledPair> labels = labelsOf(snapshot->decisions, snapshot->originals);
            return canFitMapping(labels) ? std::optional(refitMapping(*snapshot->mapping, labels, progress))
                                         : std::nullopt;
        },
        [this, &setup](const std::optional<Refit<MappingSettings>>& refit) {
            if (!refit) {
                return withdraw();
            }
            const RefitEffect& effect = refit->effect;
            offer(effect, effect.pairs.gained + effect.pairs.lost > 0,
                  [&setup, mapping = refit->settings] { setup.mappingBinding().set(mapping, tr("Use the refit")); });
        });
}

void RefitOffer::offer(const RefitEffect& effect, bool isNew, std::function<void()> take)
{
    m_take = std::move(take);
    if (!isNew) {
        return showMessage(Severity::Success, tr("The rule is up to date with your answers."));
    }
    showMessage(Severity::Notice,
                tr("A refit gains %1 and loses %2. It agrees with %3 of your %4; the present rule, with %5.")
                    .arg(formatCounted(effect.pairs.gained, tr("%1 pair"), tr("%1 pairs")),
                         formatCount(effect.pairs.lost), formatCount(effect.rightAfter),
                         formatCounted(effect.answers, tr("%1 answer"), tr("%1 answers")),
                         formatCount(effect.rightBefore)),
                tr("Use the refit"));
}

} // namespace onefold::ui
