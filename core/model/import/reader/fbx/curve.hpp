#pragma once

#include "model/import/reader/fbx/document.hpp"

namespace spherefit::model::fbx {

/// One animated number. Times are in seconds.
class Curve {
public:
    Curve(const Object& object, double ticksPerSecond);

    bool empty() const { return keys_.empty(); }
    double firstTime() const { return keys_.front().time; }
    double lastTime() const { return keys_.back().time; }
    bool isConstant() const;

    /// Of a curve that is not empty.
    double at(double time) const;

    /// Adds the times in the range at which it has a key, and the times beside them where it jumps.
    void addKeyTimes(double start, double stop, std::vector<double>& times) const;

private:
    enum class Shape { Hold, Jump, Line, Cubic };

    struct Tangent {
        double slope = 0.0;
        double reach = 1.0 / 3.0; ///< The share of the segment's time.
    };

    struct CurveKey {
        double time = 0.0;
        double value = 0.0;
        Shape shape = Shape::Line; ///< Of the segment that it starts.
        Tangent in;
        Tangent out;
    };

    /// How it goes on beyond an end.
    struct Extrapolation {
        char type = 'C';
        double repetitions = -1.0; ///< Without end if negative.
    };

    static Extrapolation extrapolationIn(const Record& record);
    void readAttributes(const Object& object);
    void setAutomaticSlopes(std::size_t index, std::uint32_t flags, double outBias);
    double automaticSlope(std::size_t index, std::uint32_t flags, double bias) const;
    std::pair<std::optional<double>, std::optional<double>> chordsAt(std::size_t index) const;
    void setTcbSlopes(std::size_t index, const glm::dvec3& tensionContinuityBias);
    double within(double time) const;

    std::vector<CurveKey> keys_;
    Extrapolation before_;
    Extrapolation after_;
};

} // namespace spherefit::model::fbx
