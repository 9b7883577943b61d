#include "fit/search/search.hpp"

#include <tbb/parallel_for.h>

#include "fit/cover/gap_closing.hpp"
#include "fit/search/box_moves.hpp"
#include "fit/search/moves.hpp"
#include "fit/search/ties.hpp"

namespace spherefit::fit {
namespace {

constexpr std::size_t triesPerStep = 4;
constexpr std::size_t fewestSettled = 5;
constexpr double nearlyPerfect = 0.96;

/// Cut down for many shapes, but not below `least`.
int cutFor(std::size_t shapes, int full, int least) {
    return std::max(static_cast<int>(std::lround(static_cast<float>(full) * effortFor(shapes))), least);
}

std::size_t tradeCount(const Tactics& tactics, std::size_t budget) {
    const float size = std::min(static_cast<float>(budget), 48.0F) / 16.0F;
    return static_cast<std::size_t>(tactics.trades * std::pow(size, 0.7F) * effortFor(budget));
}

} // namespace

Search::Search(Target& target, const Settings& settings, Watcher watcher)
    : target_(target),
      tactics_(target.objective.tactics()),
      watcher_(std::move(watcher)),
      random_(settings.seed),
      relaxers_(triesPerStep, Relaxer(target)) {}

template <typename Move>
bool Search::applyBest(Layout& layout, Move move) {
    struct Try {
        std::uint64_t seed = 0;
        std::optional<Layout> layout;
    };
    // Among many shapes a rough relaxation tells a good move from a bad one as well as a thorough one does.
    const auto neighbours =
        target_.isConstrained() ? layout.count() : static_cast<std::size_t>(cutFor(layout.count(), 5, 2));
    Cooling cooling = tactics_.afterMove;
    cooling.steps = cutFor(layout.count(), cooling.steps, 20);
    std::vector<Try> tries(relaxers_.size());
    for (Try& attempt : tries) attempt.seed = random_.seed();
    tbb::parallel_for(
        std::size_t{0}, tries.size(),
        [&](std::size_t i) {
            Random random(tries[i].seed);
            Layout changed = layout;
            const std::optional<Site> site = move(changed, random);
            if (!site) return;
            relaxers_[i].relax(changed, unitsAround(changed, target_, *site, neighbours), cooling, random);
            target_.appraise(changed);
            tries[i].layout = std::move(changed);
        },
        tbb::simple_partitioner());

    const auto gainPerSphere = [&](const Layout& changed) {
        return (changed.value - layout.value) /
               std::max(std::abs(static_cast<double>(changed.count()) - static_cast<double>(layout.count())), 1.0);
    };
    Layout* best = nullptr;
    for (Try& attempt : tries)
        if (attempt.layout && (best == nullptr || gainPerSphere(*attempt.layout) > gainPerSphere(*best)))
            best = &*attempt.layout;
    if (best != nullptr) layout = std::move(*best);
    return best != nullptr;
}

bool Search::insert(Layout& layout, std::size_t room) {
    return applyBest(layout,
                     [&](Layout& changed, Random& random) { return insertSphere(changed, target_, room, random); });
}

bool Search::trade(Layout& layout, std::size_t budget) {
    const std::size_t before = layout.units.size();
    if (!insert(layout, 2)) return false;
    const std::size_t spared = layout.units.size() - before;
    while (layout.count() > budget) {
        const auto remove = [&](Layout& changed, Random& random) {
            return removeSphere(changed, target_, spared, random);
        };
        if (!applyBest(layout, remove)) return false;
    }
    if (layout.count() < budget) insert(layout, budget - layout.count());
    return true;
}

void Search::rebind(Layout& layout) {
    Layout changed = layout;
    applyBest(changed, [&](Layout& tried, Random& random) { return rebindSphere(tried, target_, random); });
    if (changed.value > layout.value) layout = std::move(changed);
}

void Search::tryOtherKind(Layout& layout, std::optional<std::size_t> unit) {
    Layout changed = layout;
    applyBest(changed, [&](Layout& tried, Random& random) -> std::optional<Site> {
        const std::size_t index = unit.value_or(random.below(tried.units.size()));
        if (tried.units[index].tie == Tie::Locked) return std::nullopt;
        return changeKind(tried, target_, index, random);
    });
    if (changed.value > layout.value + (unit ? 3e-4 : 0.0) || !tactics_.makesCapsules) layout = std::move(changed);
}

void Search::chooseKinds(Layout& layout) {
    target_.appraise(layout);
    for (std::size_t index = 0; index < layout.units.size(); ++index)
        if (!layout.units[index].shape.isBox()) tryOtherKind(layout, index);
}

Layout Search::polished(Layout layout) {
    relaxAll(layout, {150, 0.01F, 0.0005F});
    if (!target_.objective.holdsSurface()) return layout;
    layout = closeGaps(layout, target_);
    target_.appraise(layout);
    return layout;
}

bool Search::needsNoMore(Layout& layout) {
    if (tactics_.boxShare <= 0.0F || layout.agreement < nearlyPerfect || layout.count() > 16) return false;
    Layout fine = polished(layout);
    // Shapes that must hold the surface stand a little off it.
    if (std::min(fine.agreement, fine.value + 0.005) < (target_.objective.holdsSurface() ? 0.985 : 0.994)) return false;
    layout = std::move(fine);
    return true;
}

void Search::prune(Layout& layout) {
    // Close to a perfect fit, what a rough relaxation leaves undone is more than a needless shape is worth.
    const bool polishes = layout.agreement >= nearlyPerfect;
    if (polishes) layout = polished(std::move(layout));
    const bool isPerfect = layout.agreement > 0.985;
    constexpr double noise = 1e-3;
    const double leastValue = layout.value - noise;
    for (int failures = 0; failures < (isPerfect ? 10 : 4);) {
        Layout changed = layout;
        applyBest(changed, [&](Layout& tried, Random& random) { return removeSphere(tried, target_, 0, random); });
        const bool mayCatchUp = isPerfect || changed.value > layout.value - 0.005;
        if (polishes && mayCatchUp && changed.count() < layout.count()) changed = polished(std::move(changed));
        if (changed.count() < layout.count() &&
            (isWorthMore(changed, layout) || (isPerfect && changed.value > leastValue)))
            layout = std::move(changed);
        else
            ++failures;
    }
    // Those removals go for small shapes, and would seldom try the pieces of a board.
    for (std::size_t index = 0; isPerfect && index < layout.units.size(); ++index) {
        while (std::optional<Layout> joined = withBoardJoined(layout, index, target_)) {
            target_.appraise(*joined);
            const auto isAsGood = [&] { return joined->value > layout.value - noise; };
            if (!isAsGood()) joined = polished(std::move(*joined));
            if (!isAsGood()) break;
            layout = std::move(*joined);
        }
    }
}

void Search::squareBoxes(Layout& layout) {
    for (std::size_t index = 0; index < layout.units.size(); ++index) {
        if (!layout.units[index].shape.isBox() || layout.units[index].tie == Tie::Locked) continue;
        layout.units[index].squareWithin = 0.7F;
        Layout changed = layout;
        changed.units[index].squareWithin = 5.0F;
        if (squared(layout.units[index].shape, 5.0F) == squared(layout.units[index].shape, 0.7F)) continue;
        relaxers_[0].relax(changed, {&index, 1}, {32, 0.008F, 0.001F}, random_);
        target_.appraise(changed);
        // A wing may truly rise by two degrees.
        if (changed.value > layout.value - 1e-3) layout = std::move(changed);
    }
}

void Search::returnStrays(Layout& layout) const {
    for (std::size_t index = 0; index < layout.units.size(); ++index) {
        target_.stop.check();
        const Unit& unit = layout.units[index];
        if (unit.tie == Tie::Locked) continue;
        const std::size_t likeliest = target_.partFinder.likeliest(unit.shape);
        if (likeliest == unit.part) continue;
        Layout changed = layout;
        target_.givePart(changed.units[index], likeliest);
        target_.appraise(changed);
        if (changed.value > layout.value - 1e-5) layout = std::move(changed);
    }
}

void Search::relaxAll(Layout& layout, Cooling cooling, std::optional<Stage> stage) {
    // Such a step costs the square of the shapes. Their borders, the dearer part, are cut first.
    const float effort = effortFor(layout.count());
    cooling.stepsPerBorder = std::max(cooling.stepsPerBorder, static_cast<int>(1.0F / (effort * effort)));
    cooling.steps = std::min(cooling.steps, cutFor(layout.count(), 3 * cooling.steps, 40));
    std::vector<std::size_t> moving;
    for (std::size_t index = 0; index < layout.units.size(); ++index)
        if (layout.units[index].tie != Tie::Locked) moving.push_back(index);
    relaxers_[0].relax(layout, moving, cooling, random_, [&](float share) {
        if (stage) watcher_(stage->at(share), layout);
    });
    if (!refines_) splitLopsidedPairs(layout, target_);
    target_.appraise(layout);
}

void Search::refine(Layout& layout, Stage stage) {
    refines_ = true;
    if (target_.maps) target_.appraise(layout);
    Cooling cooling = tactics_.settling;
    relaxAll(layout, cooling, Stage{stage.from, stage.at(0.1F)});
    cooling.steps *= 8;
    relaxAll(layout, cooling, Stage{stage.at(0.1F), stage.to});
}

bool Search::grow(Layout& layout, std::size_t budget, Stage stage) {
    settle(layout);
    std::size_t settledAt = layout.count();
    for (int failures = 0; layout.count() < budget && failures < 8;) {
        watcher_(stage.at(static_cast<float>(layout.count()) / static_cast<float>(budget)), layout);
        if (needsNoMore(layout)) return false;
        failures = insert(layout, budget - layout.count()) ? 0 : failures + 1;
        if (layout.count() < settledAt + settledAt / 4 || layout.count() < fewestSettled) continue;
        settle(layout);
        settledAt = layout.count();
    }
    watcher_(stage.to, layout);
    return true;
}

void Search::improve(Layout& layout, std::size_t budget, Stage stage, float effort) {
    const auto trades = static_cast<std::size_t>(effort * static_cast<float>(tradeCount(tactics_, budget)));
    constexpr std::size_t epoch = 20;
    Layout current = layout;
    for (std::size_t done = 0; done < trades; ++done) {
        const float share = static_cast<float>(done) / static_cast<float>(trades);
        watcher_(stage.at(share), layout);
        if (tactics_.learnsGaps && done % (epoch / 2) == 0) {
            layout = closeGaps(layout, target_);
            settle(layout);
            current = layout;
        }
        if (done % epoch == epoch - 1) {
            Layout settled = current;
            settle(settled);
            if (settled.value > current.value) current = std::move(settled);
        }
        if (target_.choosesParts() && done % 2 == 0) rebind(current);
        if (tactics_.makesCapsules && tactics_.boxShare > 0.0F && done % 2 == 0) tryOtherKind(current);
        // Simulated annealing, on the scale of what one sphere is worth.
        const double heat = tactics_.heat * (1.0 - share) * (1.0 - layout.value) / static_cast<double>(budget);
        Layout changed = current;
        if (trade(changed, budget) && changed.value > current.value + heat * std::log(1.0F - random_.share()))
            current = std::move(changed);
        if (current.value > layout.value) layout = current;
    }
    if (target_.choosesParts()) returnStrays(layout);
}

void Search::replaceBuried(Layout& layout) {
    const auto isBuried = [](const Unit& unit) { return unit.tie != Tie::Locked && unit.exposure < 0.01F; };
    const std::size_t budget = layout.count();
    const double leastValue = layout.value - 5e-4; // Relaxing again changes it by about so much.
    for (int attempt = 0; attempt < cutFor(budget, 4, 1); ++attempt) {
        Layout changed = layout;
        if (std::erase_if(changed.units, isBuried) == 0) return;
        target_.appraise(changed);
        for (std::size_t room = budget - changed.count(); room > 0 && changed.count() < budget; --room)
            insert(changed, budget - changed.count());
        relaxAll(changed, {200, 0.006F, 0.001F});
        if (changed.count() == budget && changed.value >= leastValue) layout = std::move(changed);
    }
}

void Search::finish(Layout& layout, Stage stage) {
    // So short a capsule gains nothing, and a sphere is cheaper for the game.
    for (Unit& unit : layout.units) {
        if (unit.shape.isBox() || !unit.stretches || !tactics_.makesCapsules ||
            glm::length(unit.shape.half) > 0.1F * unit.shape.radius)
            continue;
        unit.shape.half = glm::vec3(0.0F);
        unit.stretches = false;
    }
    const bool hasBoxes = std::ranges::any_of(layout.units, [](const Unit& unit) { return unit.shape.isBox(); });
    if (!target_.objective.holdsSurface()) {
        relaxAll(layout, {1000, 0.03F, 0.001F}, stage);
        if (!refines_) replaceBuried(layout);
        if (!hasBoxes) return;
        squareBoxes(layout);
        relaxAll(layout, {200, 0.006F, 0.0005F});
        return;
    }
    target_.resample(6);
    std::optional<Layout> best;
    const auto close = [&] {
        Layout closed = closeGaps(layout, target_);
        target_.appraise(closed, Target::Views::All);
        if (hasBoxes) layout = closed;
        if (!best || closed.value > best->value) best = std::move(closed);
    };
    if (hasBoxes) {
        // Finer points may lie far outside a slender box, and would pull at a stout shape instead.
        layout = closeGaps(layout, target_);
        relaxAll(layout, {60, 0.004F, 0.001F});
        squareBoxes(layout);
        relaxAll(layout, {40, 0.002F, 0.0006F});
        close();
    }
    // Soft points would let boxes slide out of place.
    relaxAll(layout, hasBoxes ? Cooling{300, 0.01F, 0.004F} : Cooling{300, 0.03F, 0.007F},
             Stage{stage.from, stage.at(0.5F)});
    // Cutting planes: the points where the spheres fail join those that they must hold.
    constexpr int rounds = 10;
    for (int round = 0; round < rounds; ++round) {
        const float share = static_cast<float>(round) / static_cast<float>(rounds - 1);
        watcher_(stage.at(0.5F + 0.5F * share), layout);
        const float softness = glm::mix(0.006F, 0.002F, share);
        relaxAll(layout, {40, softness, 0.3F * softness});
        close();
    }
    layout = std::move(*best);
}

} // namespace spherefit::fit
