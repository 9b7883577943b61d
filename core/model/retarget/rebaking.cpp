#include "model/retarget/rebaking.hpp"

#include <algorithm>
#include <glm/gtc/matrix_transform.hpp>

#include "model/pose.hpp"
#include "model/track_builder.hpp"
#include "spherefit/part_space.hpp"

namespace spherefit::model {
namespace {

/// From the root down to the node; empty for none.
std::vector<Index> lineTo(std::span<const Node> nodes, std::optional<Index> node) {
    std::vector<Index> line;
    for (; node; node = nodes[*node].parent) line.push_back(*node);
    std::ranges::reverse(line);
    return line;
}

/// Where both files keep a parent's scale from a joint, the helpers that do so move alike too.
std::vector<NodePair> withCompensations(std::span<const NodePair> pairs, const Model& model, const ClipFile& clipFile) {
    std::vector<NodePair> all;
    for (const NodePair& pair : pairs) {
        const std::optional<Index> own = model.nodes[pair.own].parent;
        const std::optional<Index> theirs = clipFile.nodes[pair.theirs].parent;
        if (own && theirs && model.nodes[*own].kind == Node::Kind::ScaleCompensation &&
            clipFile.nodes[*theirs].kind == Node::Kind::ScaleCompensation)
            all.push_back({*own, *theirs});
        all.push_back(pair);
    }
    return all;
}

template <typename Value>
void addTimesOf(const std::vector<Key<Value>>& keys, std::vector<double>& times) {
    for (std::size_t key = 0; key < keys.size() && keys.size() > 1; ++key) {
        const float time = keys[key].time;
        const bool isJump = key > 0 && keys[key - 1].time == time;
        times.push_back(isJump ? std::nextafter(time, std::numeric_limits<float>::lowest()) : time);
    }
}

class Rebaker {
public:
    Rebaker(const Clip& clip, const Model& model, const ClipFile& clipFile, const Conversion& conversion)
        : model_(model), clipFile_(clipFile), conversion_(conversion), trackOf_(clipFile.nodes.size()) {
        for (const Track& track : clip.tracks) trackOf_[track.node] = &track;
    }

    bool lostShear() const { return lostShear_; }

    Track trackFor(const NodePair& pair, const NodePair* above) {
        // In the clip file: up from the counterpart of `above` to where the two lines meet, and down again.
        std::vector<Index> down = lineTo(clipFile_.nodes, pair.theirs);
        std::vector<Index> up = lineTo(clipFile_.nodes, above ? std::optional(above->theirs) : std::nullopt);
        const auto [downFork, upFork] = std::ranges::mismatch(down, up);
        down.erase(down.begin(), downFork);
        up.erase(up.begin(), upFork);

        glm::dmat4 between(1.0);
        for (auto node = model_.nodes[pair.own].parent; node && (!above || *node != above->own);
             node = model_.nodes[*node].parent)
            between = glm::dmat4(model_.nodes[*node].local) * between;
        const glm::dmat4 after = glm::scale(glm::dmat4(1.0), glm::dvec3(conversion_.nodeScale));
        const glm::dmat4 before = safeInverse(between) * (above ? glm::inverse(after) : conversion_.space);

        Track track = down.size() == 1 && up.empty() && trackOf_[down[0]] && between == glm::dmat4(1.0) && above
                          ? scaled(*trackOf_[down[0]], 1.0 / conversion_.nodeScale)
                          : sampled(before, up, down, after);
        track.node = pair.own;
        if (above && conversion_.hasOtherProportions) keepBoneLength(track);
        return track;
    }

private:
    static Track scaled(Track track, double factor) {
        for (Key<glm::vec3>& key : track.positions) key.value *= static_cast<float>(factor);
        return track;
    }

    Track sampled(const glm::dmat4& before, std::span<const Index> up, std::span<const Index> down,
                  const glm::dmat4& after) {
        std::vector<double> times{0.0};
        for (const std::span<const Index> line : {up, down})
            for (const Index node : line)
                if (const Track* track = trackOf_[node]) {
                    addTimesOf(track->positions, times);
                    addTimesOf(track->rotations, times);
                    addTimesOf(track->scales, times);
                }
        TrackBuilder builder(0);
        TrackSample sample;
        for (const double exact : withInBetweens(std::move(times))) {
            const auto time = static_cast<float>(exact);
            decompose(before * safeInverse(productAt(up, time)) * productAt(down, time) * after, sample);
            builder.add(time, sample);
        }
        return std::move(builder).finish();
    }

    glm::dmat4 productAt(std::span<const Index> line, float time) const {
        glm::dmat4 product(1.0);
        for (const Index node : line)
            product *= trackOf_[node] ? localAt(*trackOf_[node], time) : glm::dmat4(clipFile_.nodes[node].local);
        return product;
    }

    /// A flattened transform shows no rotation, and keeps the one that `sample` has.
    void decompose(const glm::dmat4& transform, TrackSample& sample) {
        glm::dmat3 axes(transform);
        const double volume = glm::determinant(axes);
        sample.position = transform[3];
        sample.scale = {std::copysign(glm::length(axes[0]), volume), glm::length(axes[1]), glm::length(axes[2])};
        if (!std::isnormal(volume)) return;
        for (int axis = 0; axis < 3; ++axis) axes[axis] /= sample.scale[axis];
        sample.rotation = glm::quat_cast(axes);
        for (int axis = 0; axis < 3; ++axis)
            lostShear_ = lostShear_ || std::abs(glm::dot(axes[axis], axes[(axis + 1) % 3])) > 0.02;
    }

    /// A joint that the clip only turns stays where the model has it.
    void keepBoneLength(Track& track) const {
        const glm::vec3 first = track.positions.front().value;
        const auto stays = [&](const Key<glm::vec3>& key) {
            return glm::distance(key.value, first) <= 0.01F * glm::length(first);
        };
        if (std::ranges::all_of(track.positions, stays)) track.positions = {{0.0F, model_.nodes[track.node].local[3]}};
    }

    const Model& model_;
    const ClipFile& clipFile_;
    const Conversion& conversion_;
    std::vector<const Track*> trackOf_;
    bool lostShear_ = false;
};

} // namespace

RebakedClip rebake(const Clip& clip, const Model& model, const ClipFile& clipFile, std::span<const NodePair> pairs,
                   const Conversion& conversion) {
    const std::vector<NodePair> all = withCompensations(pairs, model, clipFile);
    const std::vector<std::optional<std::size_t>> above = pairsAbove(all, model);
    Rebaker rebaker(clip, model, clipFile, conversion);
    RebakedClip rebaked;
    for (std::size_t pair = 0; pair < all.size(); ++pair)
        rebaked.tracks.push_back(rebaker.trackFor(all[pair], above[pair] ? &all[*above[pair]] : nullptr));
    rebaked.lostShear = rebaker.lostShear();
    return rebaked;
}

} // namespace spherefit::model
