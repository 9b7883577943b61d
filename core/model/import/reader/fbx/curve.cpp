// The flags and the four numbers of a key are those of FbxAnimCurveDef in Autodesk's reference. How slopes follow
// from them is not documented: these are the rules that the ufbx project found in Maya and MotionBuilder. A key's
// velocity is already part of its weights and bias.
#include "model/import/reader/fbx/curve.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

namespace spherefit::model::fbx {
namespace {

constexpr std::uint32_t constantFlag = 0x2;
constexpr std::uint32_t cubicFlag = 0x8;
constexpr std::uint32_t takesNextFlag = 0x100; // Of a constant key.
constexpr std::uint32_t tcbFlag = 0x200;
constexpr std::uint32_t userSlopeFlag = 0x400;
constexpr std::uint32_t clampFlag = 0x1000;
constexpr std::uint32_t timeIndependentFlag = 0x2000;
constexpr std::uint32_t noOvershootFlag = 0x4000;
constexpr std::uint32_t weightedOutFlag = 0x1000000;
constexpr std::uint32_t nextWeightedInFlag = 0x2000000;

std::uint32_t bitsOf(double whole) {
    return std::abs(whole) < 0x1p32 ? static_cast<std::uint32_t>(static_cast<std::int64_t>(whole)) : 0;
}

/// Text files write each float as the integer of its bits.
std::vector<float> attributeData(const Record& record) {
    const bool isText = !record.values.empty() && !std::holds_alternative<PackedArray>(record.values[0]);
    std::vector<float> data;
    for (const double number : record.numbers()) {
        const bool isBits = isText && number == std::trunc(number);
        data.push_back(isBits ? std::bit_cast<float>(bitsOf(number)) : static_cast<float>(number));
    }
    return data;
}

double bezier(double a, double b, double c, double d, double t) {
    const double s = 1.0 - t;
    return s * s * (s * a + 3.0 * t * b) + t * t * (3.0 * s * c + t * d);
}

/// Where along a Bezier segment from time 0 to time 1 the time is `share`.
double parameterAt(double share, double outReach, double inReach) {
    if (outReach == 1.0 / 3.0 && inReach == 1.0 / 3.0) return share;
    double low = 0.0;
    double high = 1.0;
    for (int halving = 0; halving < 30; ++halving) {
        const double middle = 0.5 * (low + high);
        (bezier(0.0, outReach, 1.0 - inReach, 1.0, middle) < share ? low : high) = middle;
    }
    return low;
}

} // namespace

Curve::Curve(const Object& object, double ticksPerSecond)
    : before_(extrapolationIn(object.child("Pre-Extrapolation"))),
      after_(extrapolationIn(object.child("Post-Extrapolation"))) {
    const std::vector<double> times = object.child("KeyTime").numbers();
    const std::vector<double> values = object.child("KeyValueFloat").numbers();
    if (times.size() != values.size()) refuseAsMalformed("a curve has not as many times as values");
    if (!std::ranges::all_of(times, [](double ticks) { return std::abs(ticks) < 0x1p64; }))
        refuseAsMalformed("a key has no valid time");
    keys_.reserve(times.size());
    for (std::size_t key = 0; key < times.size(); ++key) keys_.push_back({times[key] / ticksPerSecond, values[key]});
    readAttributes(object);
    if (!std::ranges::is_sorted(times)) std::ranges::stable_sort(keys_, {}, &CurveKey::time);
}

Curve::Extrapolation Curve::extrapolationIn(const Record& record) {
    if (!record.exists()) return {};
    const Record& type = record.child("Type");
    return {type.text().empty() ? static_cast<char>(type.integer()) : type.text().front(),
            record.child("Repetition").number()};
}

void Curve::readAttributes(const Object& object) {
    const std::vector<double> flagsOfRuns = object.child("KeyAttrFlags").numbers();
    const std::vector<double> lengths = object.child("KeyAttrRefCount").numbers();
    std::vector<float> data = attributeData(object.child("KeyAttrDataFloat"));
    data.resize(4 * flagsOfRuns.size());
    std::size_t index = 0;
    for (std::size_t run = 0; run < std::min(flagsOfRuns.size(), lengths.size()); ++run) {
        const std::uint32_t flags = bitsOf(flagsOfRuns[run]);
        const float* numbers = &data[4 * run];
        const auto reaches = std::bit_cast<std::uint32_t>(numbers[2]); // Two of 16 bits, in ten thousandths.
        for (std::uint32_t left = bitsOf(lengths[run]); left > 0 && index < keys_.size(); --left, ++index) {
            CurveKey& key = keys_[index];
            if (flags & constantFlag) key.shape = flags & takesNextFlag ? Shape::Jump : Shape::Hold;
            if (!(flags & cubicFlag)) continue;
            key.shape = Shape::Cubic;
            if (flags & weightedOutFlag) key.out.reach = (reaches & 0xFFFFU) / 1e4;
            if (index + 1 < keys_.size() && !(flags & tcbFlag)) {
                keys_[index + 1].in.slope = numbers[1];
                if (flags & nextWeightedInFlag) keys_[index + 1].in.reach = (reaches >> 16U) / 1e4;
            }
            if (flags & tcbFlag)
                setTcbSlopes(index, {numbers[0], numbers[1], numbers[2]});
            else if (flags & userSlopeFlag)
                key.out.slope = numbers[0];
            else
                setAutomaticSlopes(index, flags, numbers[0]);
        }
    }
}

/// The slopes of the straight lines from the key before and to the key after.
std::pair<std::optional<double>, std::optional<double>> Curve::chordsAt(std::size_t index) const {
    const auto chordTo = [&](std::size_t end) -> std::optional<double> {
        if (end == 0 || end == keys_.size() || !(keys_[end].time > keys_[end - 1].time)) return std::nullopt;
        return (keys_[end].value - keys_[end - 1].value) / (keys_[end].time - keys_[end - 1].time);
    };
    return {chordTo(index), chordTo(index + 1)};
}

/// In place of its slopes an automatic key holds its biases, in percent; the arriving one is negated.
void Curve::setAutomaticSlopes(std::size_t index, std::uint32_t flags, double outBias) {
    CurveKey& key = keys_[index];
    key.in.slope = automaticSlope(index, flags, -key.in.slope / 100.0);
    key.out.slope = automaticSlope(index, flags, outBias / 100.0);
}

double Curve::automaticSlope(std::size_t index, std::uint32_t flags, double bias) const {
    const auto [arriving, leaving] = chordsAt(index);
    if (!arriving && !leaving) return 0.0;
    if ((flags & clampFlag) && (arriving == 0.0 || leaving == 0.0)) return 0.0;
    const bool isBiased = !(flags & timeIndependentFlag);
    // Past 500% a bias also adds a slope of its own.
    const double excess = isBiased ? 40.0 * std::pow(std::max(std::abs(bias) - 5.0, 0.0), 2.0) : 0.0;
    if (!arriving || !leaving)
        return flags & noOvershootFlag ? 0.0 : (arriving ? *arriving : *leaving) + std::copysign(excess, bias);

    const CurveKey& key = keys_[index];
    const double share = (key.time - keys_[index - 1].time) / (keys_[index + 1].time - keys_[index - 1].time);
    double slope = std::lerp(*leaving, *arriving, share);
    if (isBiased) {
        const double mean = 0.5 * (*arriving + *leaving);
        const double pull = (bias > 0.0 ? *leaving : *arriving) - mean;
        slope = mean + std::abs(bias) * pull + std::copysign(excess, std::abs(pull) > 1e-5 ? pull : bias);
    }
    if (!(flags & noOvershootFlag)) return slope;
    if (!(slope * *arriving > 0.0 && slope * *leaving > 0.0 && key.in.reach * key.out.reach > 0.0)) return 0.0;
    const double steepest = std::min(std::abs(*arriving) / key.in.reach, std::abs(*leaving) / key.out.reach);
    return std::clamp(slope, -steepest, steepest);
}

/// Kochanek and Bartels, "Interpolating Splines with Local Tension, Continuity, and Bias Control" (1984), of the
/// chords' slopes.
void Curve::setTcbSlopes(std::size_t index, const glm::dvec3& tensionContinuityBias) {
    const auto [chordIn, chordOut] = chordsAt(index);
    const double slack = (1.0 - tensionContinuityBias.x) * (chordIn && chordOut ? 0.5 : 1.0);
    const double continuity = tensionContinuityBias.y;
    const double arriving = slack * (1.0 + tensionContinuityBias.z) * chordIn.value_or(0.0);
    const double leaving = slack * (1.0 - tensionContinuityBias.z) * chordOut.value_or(0.0);
    keys_[index].in.slope = (1.0 - continuity) * arriving + (1.0 + continuity) * leaving;
    keys_[index].out.slope = (1.0 + continuity) * arriving + (1.0 - continuity) * leaving;
}

bool Curve::isConstant() const {
    return std::ranges::all_of(keys_, [&](const CurveKey& key) {
        return key.value == keys_.front().value && key.in.slope == 0.0 && key.out.slope == 0.0;
    });
}

double Curve::within(double time) const {
    const auto next = std::ranges::upper_bound(keys_, time, {}, &CurveKey::time);
    if (next == keys_.begin()) return next->value;
    const CurveKey& last = next[-1];
    if (next == keys_.end() || time == last.time) return last.value;
    const double span = next->time - last.time;
    const double share = (time - last.time) / span;
    switch (last.shape) {
        case Shape::Hold: return last.value;
        case Shape::Jump: return next->value;
        case Shape::Line: return std::lerp(last.value, next->value, share);
        case Shape::Cubic: break;
    }
    return bezier(last.value, last.value + last.out.slope * last.out.reach * span,
                  next->value - next->in.slope * next->in.reach * span, next->value,
                  parameterAt(share, last.out.reach, next->in.reach));
}

double Curve::at(double time) const {
    const double period = lastTime() - firstTime();
    const bool isBefore = time < firstTime();
    if (period <= 0.0 || (!isBefore && time <= lastTime())) return within(time);
    const auto [type, repetitions] = isBefore ? before_ : after_;
    if (type == 'K') { // Keeps the slope.
        const double end = isBefore ? firstTime() : lastTime();
        const double inwards = (isBefore ? 1e-6 : -1e-6) * period;
        return within(end) + (time - end) * (within(end + inwards) - within(end)) / inwards;
    }
    if (type != 'R' && type != 'M' && type != 'A') return within(time); // Repeats, mirrors, or repeats and adds up.
    double cycle = std::floor((time - firstTime()) / period);
    if (repetitions >= 0.0) cycle = std::clamp(cycle, -repetitions, repetitions);
    double offset = time - firstTime() - cycle * period;
    if (type == 'M' && std::fmod(cycle, 2.0) != 0.0) offset = period - offset;
    return within(firstTime() + offset) + (type == 'A' ? cycle * (keys_.back().value - keys_.front().value) : 0.0);
}

void Curve::addKeyTimes(double start, double stop, std::vector<double>& times) const {
    if (isConstant()) return;
    const auto add = [&](double time) {
        if (time > start && time < stop) times.push_back(time);
    };
    // Wide enough to tell apart once times are floats.
    const auto instant = [&](double time) { return std::max(1e-5, 1e-6 * (time - start)); };
    for (std::size_t index = 0; index < keys_.size(); ++index) {
        const CurveKey& key = keys_[index];
        add(key.time);
        if (index + 1 == keys_.size() || keys_[index + 1].value == key.value) continue;
        if (key.shape == Shape::Hold) add(keys_[index + 1].time - instant(keys_[index + 1].time));
        if (key.shape == Shape::Jump) add(key.time + instant(key.time));
    }
}

} // namespace spherefit::model::fbx
