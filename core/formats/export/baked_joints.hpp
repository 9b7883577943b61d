// The nodes whose motion is baked: those that carry shapes, and all above them.
#pragma once

#include "formats/export/exporters.hpp"
#include "model/track_builder.hpp"
#include "spherefit/baked_file.hpp"

namespace spherefit::formats {

struct BakedJoints {
    struct Joint {
        model::Index node = 0;
        /// A node that is sheared at rest takes two joints. This is the first, which a clip's track leaves plain.
        bool isShearHelper = false;
        model::TrackSample rest;
        model::Bounds shapes;        ///< Around those that it carries, in its own space.
        std::size_t shapesBelow = 0; ///< Its own too.
    };

    std::vector<Joint> joints;
    baked::File file; ///< Without clips.

    std::optional<std::size_t> parentOf(std::size_t joint) const {
        const std::uint32_t parent = file.joints[joint].parent;
        return parent != baked::noJoint ? std::optional<std::size_t>(parent) : std::nullopt;
    }
};

BakedJoints jointsToBake(const Spec& spec, const model::Model& model, std::span<const ExportedSwivel> swivels,
                         std::vector<ExportWarning>& warnings);

/// As in baked::Joint::rest, without the last.
std::array<double, 10> numbersOf(const model::TrackSample& sample);

} // namespace spherefit::formats
