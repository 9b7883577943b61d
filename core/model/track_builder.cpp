#include "model/track_builder.hpp"

#include <algorithm>
#include <cmath>

namespace spherefit::model {
namespace {

template <typename Value>
void appendKey(std::vector<Key<Value>>& keys, float time, const Value& value) {
    if (!std::isfinite(glm::dot(value, value))) return;
    if (keys.size() >= 2 && keys.back().value == value && keys[keys.size() - 2].value == value)
        keys.back().time = time;
    else
        keys.push_back({time, value});
}

template <typename Value>
void finishKeys(std::vector<Key<Value>>& keys, const Value& neutral) {
    if (keys.empty()) keys.push_back({0.0F, neutral});
    if (keys.size() == 2 && keys[0].value == keys[1].value) keys.pop_back();
}

} // namespace

void TrackBuilder::add(float time, const TrackSample& sample) {
    appendKey(track_.positions, time, glm::vec3(sample.position));
    appendKey(track_.rotations, time, glm::quat(glm::normalize(sample.rotation)));
    appendKey(track_.scales, time, glm::vec3(sample.scale));
}

Track TrackBuilder::finish() && {
    const TrackSample neutral;
    finishKeys(track_.positions, glm::vec3(neutral.position));
    finishKeys(track_.rotations, glm::quat(neutral.rotation));
    finishKeys(track_.scales, glm::vec3(neutral.scale));
    return std::move(track_);
}

std::vector<double> withInBetweens(std::vector<double> times) {
    constexpr double longestFrame = 1.0 / 20.0;
    constexpr double samplesPerSecond = 120.0;
    constexpr double mostBetweenTwo = 2048.0;
    std::ranges::sort(times);
    times.erase(std::unique(times.begin(), times.end()), times.end());
    std::vector<double> dense;
    for (std::size_t at = 0; at < times.size(); ++at) {
        dense.push_back(times[at]);
        const double gap = at + 1 < times.size() ? times[at + 1] - times[at] : 0.0;
        if (!(gap > longestFrame)) continue;
        const auto steps = static_cast<int>(std::min(std::round(gap * samplesPerSecond), mostBetweenTwo));
        for (int step = 1; step < steps; ++step) dense.push_back(times[at] + gap * step / steps);
    }
    return dense;
}

} // namespace spherefit::model
