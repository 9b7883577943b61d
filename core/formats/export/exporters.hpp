// The formats in which a spec goes into a game. docs/exporting.md describes each.
#pragma once

#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "model/model.hpp"
#include "spherefit/spec.hpp"

namespace spherefit::formats {

enum class Format { Json, Cpp, CSharp, MeshInfo, Godot3, Godot, Unity, Gltf };

struct ExportOptions {
    float scale = 1.0F;       ///< The game's units in one unit of the model.
    bool unrealNames = false; ///< For Format::Gltf: spheres named USP_Mesh_NN, and capsules UCP_Mesh_NN.
};

/// Something of the spec that the export does not hold as it is.
struct ExportWarning {
    enum class Kind {
        PropertiesLeftOut,   ///< Those of the part or of its spheres.
        DisabledPartLeftOut, ///< Its spheres are not in the export.
        SphereNamesLeftOut,
        SphereColorsLeftOut,
        PartNameLeftOut,  ///< The format knows the part by its mesh's name alone.
        MergedPart,       ///< The format expects one part for each mesh.
        NameChanged,      ///< The format does not allow `name`, a part's or a sphere's, or does not allow it twice.
        AmbiguousNode,    ///< The engine finds nodes by name, and that of the part's node is empty or repeated.
        NodeNotInModel,   ///< The model no longer has the part's node.
        JointNotFollowed, ///< The part moves with a joint, which the format cannot say.
        CapsulesAsRows,   ///< The format has no capsules, so each of the part's is a row of spheres.
        LooseRow,         ///< A capsule of the part is so thin that its row of spheres is more than 5% too wide.
        ModelNotAvailable ///< The export could not be matched to the model's meshes and joints. It has no `name`.
    };

    Kind kind = Kind::PropertiesLeftOut;
    std::string name; ///< Of the part, unless the kind says otherwise.

    /// One line of English.
    std::string message() const;

    bool operator==(const ExportWarning&) const = default;
};

class ExportError : public std::runtime_error {
public:
    enum class Kind {
        BadScale,  ///< Not a finite number above 0.
        OutOfRange ///< At this scale, a number of the part `name` is too large or too small for a float.
    };

    explicit ExportError(Kind errorKind, std::string partName = {});

    Kind kind;
    std::string name;
};

struct Export {
    std::string text; ///< UTF-8, the same in every locale.
    std::vector<ExportWarning> warnings;
};

struct Exporter {
    Format format;
    std::string_view name;   ///< On the command line and in settings.
    std::string_view suffix; ///< Follows the model's name in that of the file, such as ".hitboxes.tscn".
    bool readsModel;         ///< Otherwise `write` ignores the model.

    /// The model may be null. Classes and scenes are named after the spec's `model`. Throws ExportError.
    Export (*write)(const Spec& spec, const ExportOptions& options, const model::Model* model);
};

/// In the order in which to offer them.
std::span<const Exporter> exporters();

} // namespace spherefit::formats
