#include "fit/search/credit.hpp"

#include <map>
#include <set>

#include "fit/search/surface_points.hpp"

namespace spherefit::fit {
namespace {

// The table of gains grows with the square of the labels.
constexpr std::size_t mostOwnLabels = 96;
constexpr std::size_t mostZones = 128;
constexpr std::size_t mostWeakPointLabels = 16;

/// A zone, and a part of it or its smallest parts together.
using LabelKey = std::pair<std::size_t, std::size_t>;

std::vector<LabelKey> labelKeysOf(const Problem& problem) {
    std::vector<std::pair<double, std::size_t>> largestFirst;
    for (const Problem::Part& part : problem.parts)
        largestFirst.emplace_back(-totalArea(part.triangles), largestFirst.size());
    std::ranges::sort(largestFirst);
    std::vector<LabelKey> keys(problem.parts.size());
    std::map<std::size_t, std::size_t> zones;
    for (std::size_t rank = 0; rank < largestFirst.size(); ++rank) {
        const std::size_t part = largestFirst[rank].second;
        const std::size_t zone = zones.try_emplace(problem.parts[part].zone, zones.size()).first->second;
        keys[part] = {std::min(zone, mostZones), std::min(rank, mostOwnLabels)};
    }
    return keys;
}

} // namespace

Credit::Credit(const Problem& problem, const Settings& settings) : zones_(1) {
    const std::vector<LabelKey> keys = labelKeysOf(problem);
    const std::set<LabelKey> sorted(keys.begin(), keys.end());
    const auto labelFrom = [&](const LabelKey& key) {
        return static_cast<Label>(1 + std::distance(sorted.begin(), sorted.lower_bound(key)));
    };
    for (const LabelKey& key : keys) ofParts_.push_back(labelFrom(key));
    for (const auto& [zone, rank] : sorted) zones_.push_back({labelFrom({zone, 0}), labelFrom({zone + 1, 0})});
    firstWeakPoint_ = static_cast<Label>(zones_.size());

    for (const PartShape& locked : problem.locked) ofLocked_.push_back(ofParts_[locked.part]);
    for (std::size_t i = 0; i < problem.weakPoints.size(); ++i) {
        const auto label = static_cast<Label>(firstWeakPoint_ + i % mostWeakPointLabels);
        if (label == zones_.size()) zones_.push_back({label, static_cast<Label>(label + 1)});
        ofLocked_[problem.weakPoints[i]] = label;
    }

    if (zones_[1].end < firstWeakPoint_) zoneWeight_ = 0.7;
    // In cover each part holds its own triangles, whatever it costs.
    if (sorted.size() > 1 && settings.mode == Mode::Match) partWeight_ = 0.12;
    if (!problem.weakPoints.empty()) weakPointWeight_ = 0.2;
}

std::vector<Credit::Term> Credit::termsOf(std::span<const LabelAreas> areas) const {
    std::vector<Term> ofZones;
    std::vector<Term> ofParts;
    std::vector<Term> ofWeakPoints;
    for (Label label = 1; label < areas.size(); ++label) {
        const LabelAreas& own = areas[label];
        const double isSeen = own.model > 0.0 ? 1.0 : 0.0;
        // By the root of its area: a gun matters more than its size says, and a bolt is not worth a shape.
        (label < firstWeakPoint_ ? ofParts : ofWeakPoints)
            .push_back({{label, static_cast<Label>(label + 1)},
                        label < firstWeakPoint_ ? std::sqrt(own.model) : isSeen,
                        own.sameLabel,
                        own.model + own.credited - own.sameLabel});
        if (label >= firstWeakPoint_) continue;
        if (label == zones_[label].first) ofZones.push_back({zones_[label]});
        ofZones.back().weight = std::max(ofZones.back().weight, isSeen);
        ofZones.back().both += own.sameZone;
        ofZones.back().either += own.model + own.credited - own.sameZone;
    }

    std::vector<Term> terms;
    const auto shareOut = [&](std::span<const Term> some, double weight, double least) {
        double total = 0.0;
        for (const Term& term : some) total += term.weight;
        for (const Term& term : some)
            if (term.weight * weight > 0.0)
                terms.push_back({term.labels, weight * term.weight / total, term.both, term.either, least});
    };
    shareOut(ofZones, zoneWeight_, 0.72);
    shareOut(ofParts, partWeight_, 0.0);
    shareOut(ofWeakPoints, weakPointWeight_, 0.0);
    return terms;
}

double Credit::valueOf(std::span<const LabelAreas> areas) const {
    double value = 0.0;
    for (const Term& term : termsOf(areas))
        value += term.weight * (term.agreement() - 2.0 * term.shortfall() * term.shortfall());
    return value;
}

Gains Credit::gainsAt(std::span<const LabelAreas> areas) const {
    Gains gains{areas.size(), std::vector<float>(areas.size() * areas.size())};
    double whole = 0.0;
    for (const LabelAreas& own : areas) whole += own.model;
    for (const Term& term : termsOf(areas)) {
        const double right = whole * term.weight * (1.0 + 4.0 * term.shortfall()) / term.either;
        // With nothing right yet a wrong bullet costs nothing, but it soon will.
        const double wrong = -right * std::max(term.agreement(), 0.4);
        const auto [first, end] = term.labels;
        for (std::size_t struck = 0; struck < gains.labels; ++struck)
            for (std::size_t credited = first; credited < end; ++credited)
                gains.table[struck * gains.labels + credited] +=
                    static_cast<float>(struck >= first && struck < end ? right : wrong);
    }
    return gains;
}

std::vector<double> Credit::shortfalls(std::span<const LabelAreas> areas) const {
    std::vector<double> shortfalls(areas.size());
    for (const Term& term : termsOf(areas)) {
        const bool isZone = term.labels.end - term.labels.first > 1;
        for (Label label = term.labels.first; label < term.labels.end && label < firstWeakPoint_; ++label) {
            const double right = isZone ? areas[label].sameZone : areas[label].sameLabel;
            shortfalls[label] += term.weight * std::max(areas[label].model - right, 0.0) / term.either;
        }
    }
    return shortfalls;
}

} // namespace spherefit::fit
