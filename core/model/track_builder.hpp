#pragma once

#include "model/model.hpp"

namespace spherefit::model {

/// A transform as a track holds it: scaled, then turned, then moved.
struct TrackSample {
    glm::dvec3 position{0.0};
    glm::dquat rotation{1.0, 0.0, 0.0, 0.0};
    glm::dvec3 scale{1.0};
};

/// Gathers samples in the order of their times, and keeps only the ends of each stretch in which a value rests.
class TrackBuilder {
public:
    explicit TrackBuilder(Index node) : track_{.node = node} {}

    /// A value that is not finite is passed over.
    void add(float time, const TrackSample& sample);

    Track finish() &&;

private:
    Track track_;
};

/// The sorted, distinct times, with more between those that lie over a frame apart, so that straight lines from one to
/// the next can follow a curve.
std::vector<double> withInBetweens(std::vector<double> times);

} // namespace spherefit::model
