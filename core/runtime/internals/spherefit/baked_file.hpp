// What a file of baked clips holds. docs/baked-clips.md describes its bytes. Not installed.
#pragma once

#include <array>
#include <span>

#include "spherefit/spec_io.hpp"

namespace spherefit {

namespace baked {

inline constexpr std::string_view magic = "SphereFitClips\r\n";
inline constexpr std::uint32_t version = 1;
inline constexpr std::size_t mostMebibytes = 64;
inline constexpr std::size_t mostMebibytesInMemory = 256;

/// In place of a joint: the model itself.
inline constexpr std::uint32_t noJoint = 0xFFFFFFFF;

/// `Travel` is of the whole clip, and its joint means nothing.
enum class Trait : std::uint8_t { Rotation, Position, Scale, Shown, Travel };

inline constexpr std::array<std::size_t, 5> widthOfTrait{4, 3, 3, 1, 3};

struct Swivel {
    glm::vec3 pivot{0.0F}; ///< In the joint's space, like the axis.
    glm::vec3 axis{0.0F, 1.0F, 0.0F};
    std::vector<std::uint32_t> joints; ///< All that it turns, in rising order.
};

struct Joint {
    std::string path; ///< Empty for a helper.
    std::uint32_t parent = noJoint;
    /// The rotation (x, y, z, w), the position, the scale, and 1 if it is shown.
    std::array<float, 11> rest{0.0F, 0.0F, 0.0F, 1.0F, 0.0F, 0.0F, 0.0F, 1.0F, 1.0F, 1.0F, 1.0F};
    std::optional<Swivel> swivel;
};

/// What differs from the rest pose in a clip.
struct Curve {
    std::uint32_t joint = 0;
    Trait trait = Trait::Rotation;
    float step = 1.0F;
    std::vector<std::int32_t> steps; ///< The trait's numbers for each frame, or once for all.
};

struct Clip {
    std::string name;
    double duration = 0.0;
    std::vector<float> times; ///< Of its frames, rising. There is one at least.
    std::vector<Curve> curves;
};

struct File {
    std::string banner;
    std::string specName;
    std::uint64_t fingerprint = 0;
    std::vector<Joint> joints; ///< Depth first.
    std::vector<std::uint32_t> jointOfPart;
    std::vector<Clip> clips;

    /// No clip scales or hides a joint.
    bool isRigid() const;
    /// Once it is loaded.
    bool fitsInMemory() const;
};

std::string encode(const File& file);

/// Every index in the result is in range, and every number finite.
std::variant<File, SpecError> decode(std::span<const std::byte> bytes);

/// Makes the size and the checksum in a file's header those of its bytes.
void seal(std::string& bytes);

} // namespace baked

/// Of the parts' nodes and of where their shapes lie, which is all that baked clips depend on.
std::uint64_t fingerprintOf(const Spec& spec);

} // namespace spherefit
