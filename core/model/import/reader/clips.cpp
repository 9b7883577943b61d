// Assimp's animations as clips, in seconds and with every curve usable.
#include <fmt/format.h>

#include <algorithm>

#include "model/import/reader/scene.hpp"
#include "model/names.hpp"

namespace spherefit::model {
namespace {

glm::quat toGlm(const aiQuaternion& q) {
    return glm::normalize(glm::quat(q.w, q.x, q.y, q.z));
}

using model::toGlm;

template <typename Source, typename Value>
std::vector<Key<Value>> readKeys(const Source* sources, unsigned count, double ticksPerSecond, const Value& atRest) {
    std::vector<Key<Value>> keys;
    for (const Source& source : itemsOf(sources, count)) {
        const Key<Value> key{static_cast<float>(source.mTime / ticksPerSecond), toGlm(source.mValue)};
        if (std::isfinite(key.time) && std::isfinite(glm::dot(key.value, key.value))) keys.push_back(key);
    }
    std::ranges::stable_sort(keys, {}, &Key<Value>::time);
    if (keys.empty()) keys.push_back({0.0F, atRest});
    if (std::ranges::count(keys, keys.front().value, &Key<Value>::value) == std::ssize(keys)) keys.resize(1);
    return keys;
}

Track readTrack(const aiNodeAnim& channel, Index node, const aiNode& source, double ticksPerSecond) {
    aiVector3D scale;
    aiQuaternion rotation;
    aiVector3D position;
    source.mTransformation.Decompose(scale, rotation, position);
    return {node, readKeys(channel.mPositionKeys, channel.mNumPositionKeys, ticksPerSecond, toGlm(position)),
            readKeys(channel.mRotationKeys, channel.mNumRotationKeys, ticksPerSecond, toGlm(rotation)),
            readKeys(channel.mScalingKeys, channel.mNumScalingKeys, ticksPerSecond, toGlm(scale))};
}

double lastKeyTime(const Clip& clip) {
    float last = 0.0F;
    for (const Track& track : clip.tracks)
        last = std::max({last, track.positions.back().time, track.rotations.back().time, track.scales.back().time});
    return last;
}

} // namespace

void readClips(const SourceScene& source, const SceneNodes& nodes, Model& model) {
    const aiScene& scene = *source.scene;
    UniqueNames names;
    UniqueNames formerNames;
    for (const aiAnimation* animation : std::span(scene.mAnimations, scene.mNumAnimations)) {
        Clip& clip = model.clips.emplace_back();
        const auto orNumber = [&](const std::string& given) {
            return given.empty() ? fmt::format("Clip {}", model.clips.size()) : given;
        };
        clip.name = names.next(orNumber(fileName(animation->mName)));
        clip.formerName = formerNames.next(orNumber(formerFileName(animation->mName)));
        if (clip.formerName == clip.name) clip.formerName.clear();

        const double ticksPerSecond = animation->mTicksPerSecond > 0.0 ? animation->mTicksPerSecond : 25.0;
        for (const aiNodeAnim* channel : itemsOf(animation->mChannels, animation->mNumChannels)) {
            if (channel == nullptr) continue;
            if (const auto node = nodes.byName.find(channel->mNodeName.C_Str()); node != nodes.byName.end())
                clip.tracks.push_back(readTrack(*channel, node->second, *nodes.sources[node->second], ticksPerSecond));
        }
        for (auto [entry, end] = source.facts.showings.equal_range(animation); entry != end; ++entry)
            clip.showings.push_back({nodes.byName.at(entry->second.node), entry->second.keys});
        const double stated = animation->mDuration / ticksPerSecond;
        clip.duration = std::isfinite(stated) && stated > 0.0 ? stated : lastKeyTime(clip);
        if (animation->mNumMorphMeshChannels > 0 || animation->mNumMeshChannels > 0)
            model.notes.push_back({.kind = Note::Kind::MorphingClip, .name = clip.name});
        else if (clip.changesNothing())
            model.notes.push_back({.kind = Note::Kind::EmptyClip, .name = clip.name});
    }
}

} // namespace spherefit::model
