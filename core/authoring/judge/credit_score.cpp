#include "authoring/judge/credit_score.hpp"

#include "authoring/parts/zoning.hpp"

namespace spherefit::authoring {
namespace {

using Crossings = std::map<std::pair<std::size_t, std::size_t>, double>;

Mistakes mistakesAmong(const Crossings& crossings) {
    double hits = 0.0;
    for (const auto& [pair, share] : crossings) hits += share;
    Mistakes mistakes;
    for (const auto& [pair, share] : crossings) {
        if (pair.first == pair.second || share <= 0.0) continue;
        mistakes.share += share / hits;
        mistakes.commonest.push_back({pair.first, pair.second, share / hits});
    }
    std::ranges::stable_sort(mistakes.commonest, std::greater(), &Mistake::share);
    mistakes.commonest.resize(std::min<std::size_t>(mistakes.commonest.size(), 5));
    return mistakes;
}

} // namespace

Mistakes wrongParts(const fit::Credits& credits, const Binding& binding) {
    Crossings crossings;
    for (const auto& [labels, share] : credits.crossings) {
        const std::size_t struck = labels.first - 1U;
        const std::size_t credited = labels.second - 1U;
        if (std::max(struck, credited) >= binding.meshesOfPart.size()) continue;
        crossings[{struck, binding.meshesOfPart[credited] == binding.meshesOfPart[struck] ? struck : credited}] +=
            share;
    }
    return mistakesAmong(crossings);
}

const ZoneScore::Zone* ZoneScore::find(std::size_t index) const {
    const auto found = std::ranges::find(zones, index, &Zone::index);
    return found != zones.end() ? &*found : nullptr;
}

std::optional<ZoneScore> zoneScoreOf(const fit::Credits& credits, const Spec& spec) {
    if (spec.zones.empty()) return std::nullopt;
    std::vector<std::size_t> ofLabels(credits.struck.size(), spec.zones.size());
    std::vector<double> named(spec.zones.size() + 1);
    for (std::size_t label = 1; label < ofLabels.size(); ++label) {
        if (label <= spec.parts.size()) ofLabels[label] = zoneIndexOf(spec, spec.parts[label - 1]);
        named[ofLabels[label]] += credits.struck[label] + credits.credited[label];
    }
    Crossings crossings;
    for (const auto& [labels, share] : credits.crossings)
        crossings[{ofLabels[labels.first], ofLabels[labels.second]}] += share;

    ZoneScore score{.wrong = mistakesAmong(crossings)};
    std::vector<std::map<std::size_t, double>> shared(named.size());
    for (const auto& [pair, share] : crossings) {
        shared[pair.first][pair.second] += share;
        if (pair.first != pair.second) shared[pair.second][pair.first] += share;
    }
    for (std::size_t index = 0; index < named.size(); ++index) {
        if (named[index] <= 0.0) continue;
        const double both = shared[index][index];
        const double either = std::max(named[index] - both, both);
        ZoneScore::Zone& zone = score.zones.emplace_back(ZoneScore::Zone{index, both / either});
        for (const auto& [other, share] : shared[index]) {
            if (other == index || share / either <= zone.confusion) continue;
            zone.confusedWith = other;
            zone.confusion = share / either;
        }
    }
    for (const ZoneScore::Zone& zone : score.zones)
        score.agreement += zone.agreement / static_cast<double>(score.zones.size());
    return score;
}

} // namespace spherefit::authoring
