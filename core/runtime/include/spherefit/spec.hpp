// A NAME.spheres.json file as plain data. docs/spec-format.md describes the keys.
#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "spherefit/geometry.hpp"

namespace spherefit {

struct Color {
    std::uint8_t r = 128;
    std::uint8_t g = 128;
    std::uint8_t b = 128;

    bool operator==(const Color&) const = default;
};

/// The game's own data on a part or a sphere. A getter gives `fallback` for a key that is absent or of another type.
struct Properties {
    using Value = std::variant<std::monostate, bool, std::int64_t, double, std::string>;
    std::map<std::string, Value, std::less<>> values;

    double number(std::string_view key, double fallback = 0.0) const;
    bool flag(std::string_view key, bool fallback = false) const;
    std::string_view text(std::string_view key, std::string_view fallback = {}) const;

    bool operator==(const Properties&) const = default;
};

/// Keys that this release does not know, each with its value as JSON text. They are written back.
using UnknownKeys = std::vector<std::pair<std::string, std::string>>;

struct BoxSpec {
    glm::vec3 halfSizes{1.0F};                  ///< As fractions of the default radius.
    glm::quat rotation{1.0F, 0.0F, 0.0F, 0.0F}; ///< In the node's space.

    bool operator==(const BoxSpec&) const = default;
};

/// A subdivision sphere, with an `end` a capsule, or with a `box` that.
struct SphereSpec {
    std::string name;
    std::optional<Color> color; ///< Without one, the part's.
    glm::vec4 subdivision{0.5F, 0.5F, 0.5F, 1.0F};
    bool locked = false; ///< Auto-fit leaves it alone. It collides like any other.
    Properties properties;
    UnknownKeys unknownKeys;
    std::uint64_t tag = 0;        ///< Free for the caller; never read from or written to a file.
    std::optional<glm::vec3> end; ///< The sphere is swept from its centre to here, in the same percentages.
    std::string zone;             ///< Without one, the part's.
    std::optional<BoxSpec> box;   ///< Around the centre of `subdivision`, whose w then means nothing, like `end`.
    std::string set;              ///< Without one, the part's.

    bool operator==(const SphereSpec&) const = default;
};

/// How a part sits on a joint that is no part, as a sword on its socket.
struct JointOffset {
    std::string joint;      ///< Its path.
    glm::mat4 matrix{1.0F}; ///< From the part's node to the joint's space.

    bool operator==(const JointOffset&) const = default;
};

struct PartSpec {
    std::string name;
    Color color;
    std::string node;                 ///< Path of the node or joint that it moves with; empty for the model itself.
    std::vector<std::string> sources; ///< Of a merged part: the nodes whose triangles it stands for.
    std::string zone;                 ///< The name of one of the spec's, or empty.
    bool enabled = true;
    glm::mat4 boneTransform{1.0F};               ///< From the node's space to model space, in the rest pose.
    Sphere defaultSphere{glm::vec3(0.0F), 1.0F}; ///< In the node's space.
    std::vector<SphereSpec> spheres;
    Properties properties;
    UnknownKeys unknownKeys;
    UnknownKeys unknownDefaultSphereKeys;
    std::optional<JointOffset> jointOffset;
    std::uint64_t tag = 0; ///< Free for the caller; never read from or written to a file.
    std::string set;       ///< The name of one of the spec's, or empty for the body.

    bool operator==(const PartSpec&) const = default;
};

/// What a game cares about in a hit, such as the head or the engine.
struct ZoneSpec {
    std::string name;
    Color color;
    Properties properties;
    UnknownKeys unknownKeys;

    bool operator==(const ZoneSpec&) const = default;
};

/// Bullets hit what can be hurt and what blocks. An attack hits the first and stops at the second.
enum class SetRole { Hurt, Block, Attack };

/// The set of the shapes that name none. It can be hurt, and need not be listed.
inline constexpr std::string_view bodySet = "body";

/// Shapes that are live together, and for one purpose.
struct SetSpec {
    std::string name;
    SetRole role = SetRole::Hurt;
    std::optional<bool> on; ///< At first. Without it, all but an attack are.
    Properties properties;
    UnknownKeys unknownKeys;

    bool isOnAtFirst() const { return on.value_or(role != SetRole::Attack); }
    bool operator==(const SetSpec&) const = default;
};

/// Turns a set on or off for a stretch of a clip, both ends included. Each that turns an attack on is one strike.
struct WindowSpec {
    std::string clip;
    std::string set;
    double from = 0.0; ///< In seconds.
    double to = 0.0;
    bool on = true;
    Properties properties;
    UnknownKeys unknownKeys;

    bool operator==(const WindowSpec&) const = default;
};

/// The directions in model space in which the game's bullets fly. Scoring and fitting read it; hit tests do not.
enum class BulletDirections { Any, AlongX, AlongY, AlongZ, InPlaneXY, InPlaneXZ, InPlaneYZ };

struct Spec {
    std::string model; ///< Relative to the spec's folder, with forward slashes, in UTF-8.
    BulletDirections bullets = BulletDirections::Any;
    std::vector<PartSpec> parts;
    std::vector<ZoneSpec> zones;
    std::vector<std::string> clipFiles; ///< Paths, written as `model` is. Only the tools read them.
    UnknownKeys unknownKeys;
    std::vector<SetSpec> sets;
    std::vector<WindowSpec> windows;

    bool operator==(const Spec&) const = default;
};

/// Lower-case "#rrggbb".
std::string toHex(Color color);

} // namespace spherefit
