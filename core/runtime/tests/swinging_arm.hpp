// Baked clips whose every pose has a closed form.
#pragma once

#include "shapes.hpp"
#include "spherefit/baked_file.hpp"

namespace spherefit::test {

/// A ball on "Shoulder" at the origin, and a blade on "Shoulder/Hand" at x = 2.
inline Spec armSpec() {
    Spec spec{.parts = {partOf({{0, 0, 0}, 0.5F}), partOf({{2, 0, 0}, 0.5F})},
              .sets = {{"blade", SetRole::Attack}},
              .windows = {{"Rig|Reach", "blade", 0.41, 0.42}, {"Rig|Reach", "blade", 0.97, 0.98}}};
    spec.parts[0].node = "Shoulder";
    spec.parts[1].node = "Shoulder/Hand";
    spec.parts[1].spheres.push_back({.set = "blade"});
    return spec;
}

/// "Raised" holds the shoulder a quarter turn about z. In its one second "Reach" takes the hand to x = 4, and "Run" all
/// to z = 8.
inline baked::File armClips() {
    using enum baked::Trait;
    baked::File file{
        .specName = "arm.spheres.json",
        .fingerprint = fingerprintOf(armSpec()),
        .joints = {{"Shoulder"}, {"Shoulder/Hand", 0}},
        .jointOfPart = {0, 1},
        .clips = {{"Raised", 0, {0}, {{0, Rotation, 0x1p-23F, {0, 0, 5931642, 5931642}}}},
                  {"Rig|Reach", 1, {0, 1}, {{1, Position, 1, {2, 0, 0, 4, 0, 0}}}},
                  {"Run", 1, {0, 1}, {{0, Position, 1, {0, 0, 0, 0, 0, 8}}, {0, Travel, 1, {0, 0, 0, 0, 0, 8}}}}}};
    file.joints[1].rest[4] = 2;
    file.joints[0].swivel = {{1, 0, 0}, {0, 1, 0}, {0, 1}};
    return file;
}

inline std::optional<SpecError> takeClips(BoundingPartList& list, const std::string& bytes) {
    return list.parseClips(std::as_bytes(std::span(bytes)));
}

inline BoundingPartList swingingArm(const Spec& spec = armSpec()) {
    BoundingPartList list(spec);
    EXPECT_FALSE(takeClips(list, encode(armClips())));
    return list;
}

} // namespace spherefit::test
