#include "fit/fit.hpp"

#include <tbb/task_arena.h>

#include <algorithm>

#include "fit/cover/gap_closing.hpp"
#include "fit/search/conversion.hpp"
#include "fit/search/search.hpp"

namespace spherefit::fit {
namespace {

Message budgetMessage(BudgetError::Kind kind, std::size_t needed) {
    return (kind == BudgetError::Kind::AllLocked
                ? Message::tr("The locked spheres and weak points use up the budget. Raise it to at least %1.")
                : Message::tr("To cover, each part needs a sphere of its own. Raise the budget to at least %1, or "
                              "merge parts that do not move."))
        .arg(needed);
}

template <typename Work>
auto onThreads(int threads, const Work& work) {
    const int available = tbb::this_task_arena::max_concurrency();
    return tbb::task_arena(threads > 0 ? std::min(threads, available) : available).execute(work);
}

Layout searchFor(const Problem& problem, Target& target, Layout layout, const Settings& settings,
                 const Search::Watcher& watcher) {
    Search search(target, settings, watcher);
    const float searched = problem.start.empty() ? 0.9F : 0.5F;
    if (problem.start.empty()) {
        const float grown = settings.spheres > 64 || settings.effort == Effort::Quick ? 0.45F : 0.1F;
        if (search.grow(layout, settings.spheres, {0.0F, grown}))
            search.improve(layout, settings.spheres, {grown, searched});
        if (allowsBoxes(settings.shapes)) search.prune(layout);
    } else {
        search.refine(layout, {0.0F, problem.startIsLoose ? 0.1F : searched});
        if (allowsBoxes(settings.shapes)) search.chooseKinds(layout);
        if (problem.startIsLoose) search.improve(layout, layout.count(), {0.1F, searched});
    }
    search.finish(layout, {searched, 1.0F});
    return layout;
}

/// Capsules alone come first, so that the mix is never worse. It then grows both from them and anew, since a chair is
/// best cut from one box, and an animal best mended in a few places.
Layout searchMixed(const Problem& problem, Target& target, const Start& start, Settings settings,
                   const Search::Watcher& watcher) {
    settings.shapes = Shapes::Capsules;
    target.objective.seek(Shapes::Capsules);
    Layout round = searchFor(problem, target, startOf(problem, target).layout, settings,
                             [&](float share, const Layout& now) { watcher(0.35F * share, now); });
    if (target.objective.holdsSurface()) target.resample(1);
    target.objective.seek(Shapes::Mixed);

    Search search(target, settings, watcher);
    Layout mixed = start.layout;
    if (search.grow(mixed, settings.spheres, {0.35F, 0.45F})) {
        Layout mended = round;
        for (Unit& unit : mended.units) unit.stretches = unit.tie != Tie::Locked;
        search.chooseKinds(mended);
        // Flat faces have many more points near them, which makes each step dearer.
        const float effort = target.objective.holdsSurface() ? 0.8F : 1.4F;
        search.improve(mixed, settings.spheres, {0.45F, 0.6F}, 0.25F * effort);
        search.improve(mended, settings.spheres, {0.6F, 0.65F}, 0.25F * effort);
        if (mended.value > mixed.value) mixed = std::move(mended);
        search.improve(mixed, settings.spheres, {0.65F, 0.9F}, 0.5F * effort);
    }
    search.prune(mixed);
    search.finish(mixed, {0.9F, 1.0F});
    for (Layout* layout : {&round, &mixed}) target.appraise(*layout, Target::Views::All);
    return isWorthMore(mixed, round) && mixed.agreement > round.agreement - 0.003 ? mixed : round;
}

Result fitBudget(const Problem& problem, Target& target, const Start& start, const Settings& settings,
                 const Observer& observer) {
    const auto report = [&](float share, const Layout& now) {
        if (observer) observer(share, [&] { return movableSpheres(now, target); });
    };
    Layout layout = settings.shapes == Shapes::Mixed && problem.start.empty()
                        ? searchMixed(problem, target, start, settings, report)
                        : searchFor(problem, target, start.layout, settings, report);
    Result result;
    if (target.objective.holdsEveryPose()) result.unprovedPoses = closeGapsInPoses(layout, target);
    target.conclude(layout);
    result.spheres = resultOf(layout, start, problem, target);
    result.score = scoreOf(target.silhouettes, target.shapesOf(layout));
    return result;
}

/// Doubles the budget until it is enough, then bisects.
Result fitFewest(const Problem& problem, Target& target, const Start& start, Settings settings,
                 const Observer& observer) {
    const std::size_t most = settings.spheres;
    std::size_t tooFew = std::max(start.layout.count(), problem.locked.size() + 1) - 1;
    std::size_t enough = most + 1;
    Result best;
    for (float done = 0.0F; tooFew + 1 < enough; done += 0.25F * (1.0F - done)) {
        settings.spheres = enough > most ? std::min(std::max<std::size_t>(2 * tooFew, 8), most) : (tooFew + enough) / 2;
        Result result = fitBudget(problem, target, start, settings, [&](float share, const ShapesSoFar& spheres) {
            if (observer) observer(done + 0.25F * (1.0F - done) * share, spheres);
        });
        if (target.objective.holdsSurface()) target.resample(1); // Without the points that this fit added in its gaps.
        const bool reached = result.score.agreement >= *settings.agreement;
        (reached ? enough : tooFew) = settings.spheres;
        if (reached || enough > most) best = std::move(result);
    }
    return best;
}

} // namespace

BudgetError::BudgetError(Kind errorKind, std::size_t leastBudget)
    : Failure(budgetMessage(errorKind, leastBudget)), kind(errorKind), needed(leastBudget) {}

Result fitSpheres(const Problem& problem, const Settings& settings, const Observer& observer, model::StopToken stop) {
    return onThreads(settings.threads, [&] {
        Target target(problem, settings, stop);
        const Start start = startOf(problem, target);
        if (!problem.start.empty()) return fitBudget(problem, target, start, settings, observer);
        const std::size_t needed = std::max(start.layout.count(), problem.locked.size() + 1);
        if (settings.spheres < needed) {
            const bool forParts = needed > problem.locked.size() + 1;
            throw BudgetError(forParts ? BudgetError::Kind::FewerThanParts : BudgetError::Kind::AllLocked, needed);
        }
        return settings.agreement ? fitFewest(problem, target, start, settings, observer)
                                  : fitBudget(problem, target, start, settings, observer);
    });
}

void agreementCurve(const Problem& problem, const Settings& settings, const std::function<void(CurvePoint)>& take,
                    model::StopToken stop) {
    onThreads(settings.threads, [&] {
        Settings quick = settings;
        quick.effort = Effort::Quick;
        Target target(problem, quick, stop);
        std::size_t reached = 0;
        const auto record = [&](const Layout& layout) {
            reached = layout.count();
            take({reached, scoreOf(target.silhouettes, target.shapesOf(layout)).agreement,
                  movableSpheres(layout, target)});
        };
        Search search(target, quick, [&](float /*share*/, const Layout& layout) {
            if (reached < layout.count()) record(layout);
        });
        Layout layout = startOf(problem, target).layout;
        // Shapes that only grow in number stay where the first few were best, and promise far less than a fit gives.
        for (const std::size_t budget : {4U, 6U, 8U, 12U, 16U, 24U, 32U, 48U}) {
            if (budget < layout.count() || budget > settings.spheres) continue;
            search.grow(layout, budget, {});
            // A few shapes have very unlike arrangements to choose from.
            const int rounds = budget <= 8 ? 4 : budget <= 16 ? 2 : 1;
            for (int round = 0; round < rounds; ++round) search.improve(layout, budget, {});
            // Closing the last gaps can cost points of agreement.
            if (target.objective.holdsSurface()) {
                search.finish(layout, {});
                target.resample(1);
            }
            record(layout);
        }
        search.grow(layout, settings.spheres, {});
    });
}

} // namespace spherefit::fit
