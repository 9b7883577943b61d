#include "authoring/motion/windows.hpp"

#include <algorithm>
#include <numeric>

#include "authoring/parts/set_roles.hpp"
#include "model/text.hpp"

namespace spherefit::authoring {
namespace {

/// The tips of the set's shapes, at each frame.
std::vector<std::vector<glm::vec3>> pathsOf(const Spec& spec, const Clips& clips, std::size_t clip,
                                            const std::string& set, double step, std::size_t steps) {
    std::vector<std::vector<glm::vec3>> paths(steps + 1);
    for (std::size_t frame = 0; frame <= steps; ++frame)
        for (const Shape& shape : shapesOfSet(spec, clips, {clip, static_cast<double>(frame) * step}, set))
            for (const Sphere& tip : shape.hullSpheres()) paths[frame].push_back(tip.center);
    return paths;
}

/// The most that a tip has gone, or with `onAverage` the mean. Across a frame that hides some, it is 0.
double wayBetween(std::span<const glm::vec3> from, std::span<const glm::vec3> to, bool onAverage) {
    double way = 0.0;
    for (std::size_t tip = 0; tip < from.size() && from.size() == to.size(); ++tip) {
        const double own = glm::distance(from[tip], to[tip]);
        way = onAverage ? way + own / static_cast<double>(from.size()) : std::max(way, own);
    }
    return way;
}

/// The first and the end of the values around the greatest that reach a share of it.
std::pair<std::size_t, std::size_t> stretchAroundPeak(std::span<const double> values, double share) {
    const auto peak = std::ranges::max_element(values);
    const auto isLow = [&](double value) { return value < share * *peak; };
    return {std::find_if(std::make_reverse_iterator(peak), values.rend(), isLow).base() - values.begin(),
            std::find_if(peak, values.end(), isLow) - values.begin()};
}

} // namespace

double frameRateOf(const Clips& clips, std::size_t clip) {
    constexpr double usual = 30.0;
    if (!canHaveWindows(clips, clip)) return usual;
    // Importers add keys between frames, so the rate is the lowest that nearly as many lie on as on any.
    std::array<std::pair<double, std::size_t>, 7> counts{
        {{usual, 0}, {24, 0}, {25, 0}, {48, 0}, {50, 0}, {60, 0}, {120, 0}}};
    const auto count = [&](const auto& keys) {
        for (const auto& key : keys)
            for (auto& [rate, onFrames] : counts)
                onFrames += std::abs(std::remainder(key.time * rate, 1.0)) < 0.02 ? 1 : 0;
    };
    for (const model::Track& track : clips.model().clips[clip].tracks) {
        count(track.rotations);
        count(track.positions);
    }
    const std::size_t most = std::ranges::max(counts, {}, &std::pair<double, std::size_t>::second).second;
    return std::ranges::find_if(counts, [&](const auto& one) { return 10 * one.second >= 9 * most; })->first;
}

bool canHaveWindows(const Clips& clips, std::size_t clip) {
    return clips.turningOf(clip) == nullptr && !clips.model().clips[clip].isMadeUp;
}

std::optional<std::size_t> clipOf(const WindowSpec& window, const Clips& clips) {
    for (std::size_t clip = 0; clip < clips.size(); ++clip)
        if (canHaveWindows(clips, clip) && isOfClip(window, clips.nameOf(clip))) return clip;
    return std::nullopt;
}

WindowFault faultOf(const WindowSpec& window, const Clips& clips) {
    const std::optional<std::size_t> clip = clipOf(window, clips);
    if (!clip) return WindowFault::ClipIsGone;
    return window.to > clips.durationOf(*clip) + 1e-3 ? WindowFault::PastTheEnd : WindowFault::None;
}

std::vector<Message> notesOnWindows(const Spec& spec, const model::Model& model) {
    const Clips clips(model, {});
    std::vector<std::string> gone;
    std::vector<std::string> shortened;
    for (const WindowSpec& window : spec.windows)
        if (const WindowFault fault = faultOf(window, clips); fault != WindowFault::None)
            (fault == WindowFault::ClipIsGone ? gone : shortened).push_back(window.clip);
    std::vector<Message> notes = notesOnSets(spec);
    if (!gone.empty())
        notes.push_back(Message::tr("These clips are gone or renamed, so their windows never open: %1.")
                            .arg(model::listOfNames(gone)));
    if (!shortened.empty())
        notes.push_back(
            Message::tr("These clips end before a window of theirs does: %1.").arg(model::listOfNames(shortened)));
    return notes;
}

void rebindWindows(Spec& spec, const model::Model& model) {
    const Clips clips(model, {});
    for (WindowSpec& window : spec.windows)
        if (const WindowSpec shorter{std::string(shortNameOfClip(window.clip))}; !clipOf(window, clips))
            if (const std::optional<std::size_t> clip = clipOf(shorter, clips)) window.clip = clips.nameOf(*clip);
}

WindowSpec proposeWindow(const Spec& spec, const Clips& clips, std::size_t clip, const std::string& set) {
    const SetRole role = setNamed(spec, set).role;
    const double rate = frameRateOf(clips, clip);
    const double frames = std::max(lastFrameOf(clips.durationOf(clip), rate), 1.0);
    const double stride = std::ceil(frames / 2000.0);
    const auto steps = static_cast<std::size_t>(frames / stride);
    const std::vector<std::vector<glm::vec3>> paths = pathsOf(spec, clips, clip, set, stride / rate, steps);
    std::vector<double> ways;
    for (std::size_t step = 0; step < steps; ++step)
        ways.push_back(role == SetRole::Block ? std::min(wayBetween(paths[0], paths[step], true),
                                                         wayBetween(paths[0], paths[step + 1], true))
                                              : wayBetween(paths[step], paths[step + 1], role == SetRole::Hurt));
    auto [first, end] = stretchAroundPeak(ways, role == SetRole::Block ? 0.75 : 0.4);
    if (role == SetRole::Hurt) { // A dodge may go out and come back, so it takes the middle of the whole way.
        std::vector<double> sums(steps);
        std::partial_sum(ways.begin(), ways.end(), sums.begin());
        const auto stepAt = [&](double share) {
            return std::ranges::lower_bound(sums, share * sums.back()) - sums.begin();
        };
        first = stepAt(0.15);
        end = sums.back() > 0.0 ? stepAt(0.85) + 1 : steps;
    }
    // A shield that hardly moves is held up all along.
    if (role == SetRole::Block && std::ranges::max(ways) < 0.08 * clips.model().bounds.radius())
        std::tie(first, end) = std::pair(0, steps);
    return {clips.nameOf(clip), set, timeOfFrame(static_cast<double>(first) * stride, rate),
            timeOfFrame(static_cast<double>(end) * stride, rate),
            role != SetRole::Hurt || !setNamed(spec, set).isOnAtFirst()};
}

std::vector<Shape> shapesOfSet(const Spec& spec, const Clips& clips, const model::Moment& moment,
                               std::string_view set) {
    const std::vector<glm::mat4> transforms = clips.nodeTransformsAt(moment);
    std::vector<Shape> shapes;
    for (const PartSpec& part : spec.parts)
        for (const SphereSpec& shape : part.spheres) {
            if (!part.enabled || setOf(spec, part, shape).name != set) continue;
            const std::optional<model::Index> node = clips.model().findNode(part.node);
            const glm::mat4& bone = node ? transforms[*node] : part.boneTransform;
            if (!model::hasVanished(bone)) shapes.push_back(PartSpace(part.defaultSphere, bone).inModel(shape));
        }
    return shapes;
}

} // namespace spherefit::authoring
