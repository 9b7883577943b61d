#include "editor/jobs/budget_curve.hpp"

#include <algorithm>
#include <bit>

namespace spherefit::editor {

BudgetCurve::BudgetCurve(const Document& document, const FitChoices& choices) : document_(document), choices_(choices) {
    timer_.setSingleShot(true);
    timer_.setInterval(250);
    timer_.callOnTimeout(this, &BudgetCurve::chart);
    connect(&document, &Document::changed, &timer_, qOverload<>(&QTimer::start));
    connect(&document, &Document::wasReset, this, [this] {
        job_.cancel();
        charted_.reset();
        show({});
    });
}

const authoring::BudgetPoint& BudgetCurve::pointFor(std::size_t spheres) const {
    const auto above = std::ranges::upper_bound(points_, spheres, {}, &authoring::BudgetPoint::spheres);
    return above == points_.begin() ? *above : *(above - 1);
}

bool BudgetCurve::isOfThisSpec() const {
    return std::ranges::equal(partsShown_, document_.spec().parts, {}, {}, &PartSpec::tag);
}

void BudgetCurve::setWanted(bool wanted) {
    isWanted_ = wanted;
    timer_.start();
}

void BudgetCurve::show(std::vector<authoring::BudgetPoint> points) {
    points_ = std::move(points);
    partsShown_.clear();
    if (charted_)
        for (const PartSpec& part : charted_->lockedOnly.parts) partsShown_.push_back(part.tag);
    emit changed();
}

void BudgetCurve::chart() {
    if (!isWanted_) return;
    authoring::FitRequest asked = choices_.requestFor(document_);
    asked.settings.spheres = std::clamp<std::size_t>(std::bit_ceil(choices_.spheres), 64, 256);
    asked.layout = authoring::LayoutChoice::Free;
    asked.settings.effort = fit::Effort::Quick;
    Charted wanted{document_.asset(), document_.committedSpec(), asked.settings, asked.parts, asked.moments,
                   asked.mirror};
    wanted.lockedOnly.unknownKeys.clear();
    for (PartSpec& part : wanted.lockedOnly.parts) std::erase_if(part.spheres, std::not_fn(authoring::isKeptByFit));
    if (std::exchange(charted_, wanted) != wanted)
        job_.start(
            [this, wanted, asked, isFirst = points_.empty()](const Job::Link& link) -> Job::Step {
                // A faded old curve tells more than the start of the new one.
                const auto watch = [&](const std::vector<authoring::BudgetPoint>& points) {
                    if (isFirst && points.size() > 1) link.send([this, points] { show(points); });
                };
                return [this, points = authoring::agreementCurve(wanted.asset->model, wanted.lockedOnly, asked, watch,
                                                                 link.stop())] { show(points); };
            },
            [this](const std::exception_ptr&) { show({}); });
    emit changed();
}

} // namespace spherefit::editor
