// The formats in which a spec goes into a game. docs/exporting.md describes each.
#pragma once

#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "formats/export/warnings.hpp"
#include "model/model.hpp"
#include "spherefit/spec.hpp"

namespace spherefit::formats {

/// A part that the game turns, in model space at rest.
struct ExportedSwivel {
    std::size_t part = 0;
    glm::dvec3 pivot{0.0};
    glm::dvec3 axis{0.0};
    std::vector<bool> turnsNode;

    bool operator==(const ExportedSwivel&) const = default;
};

inline constexpr int defaultLayer = 18;

/// The values that `ExportOptions::layer` may have in an engine.
struct LayerRange {
    int first = 0;
    int last = 0;
};

/// Without a scale or a rotation, an export assumes what its engine's import does to that kind of file.
struct ExportOptions {
    std::optional<float> scale;        ///< The game's units in one unit of the model.
    bool unrealNames = false;          ///< For glTF: names such as USP_Mesh_NN, UCP_Mesh_NN and UBX_Mesh_NN.
    std::optional<glm::vec3> rotation; ///< Degrees about x, y and z. The turn about z is first, and about y last.
    bool triggers = false;             ///< For Unity: the colliders send trigger events.
    std::optional<int> layer; ///< Of the shapes that are hurt. Blocks take the next, and attacks the one after.
    std::string specName;     ///< The spec's path within its project. The export says it at its top.
    std::vector<ExportedSwivel> swivels;

    bool operator==(const ExportOptions&) const = default;
};

/// What an import does to a model.
struct Conversion {
    enum class Reason {
        NoEngine, ///< The format is for any game, and keeps model space.
        KeptByImport,
        MetresAndYUp ///< The import converts an FBX file to those.
    };

    float scale = 1.0F;
    glm::vec3 rotation{0.0F}; ///< As in ExportOptions.
    Reason reason = Reason::NoEngine;
};

class ExportError : public Failure {
public:
    /// NeedsModel: the spec names a model, and with it the export could be another.
    enum class Kind { BadNumbers, NeedsModel };

    explicit ExportError(Message why, Kind errorKind = Kind::BadNumbers) : Failure(std::move(why)), kind(errorKind) {}

    Kind kind;
};

struct Export {
    std::string text;                    ///< UTF-8, the same in every locale; of GLB and clips, bytes.
    std::vector<ExportWarning> warnings; ///< One of a kind, in the order of the kinds.
    Conversion assumed;                  ///< It counts where the options say nothing.
    std::vector<Message> contents;       ///< What bytes hold, in lines to show in their place.
};

/// All that is known of a format.
struct Exporter {
    std::string_view name;   ///< On the command line and in settings.
    std::string_view suffix; ///< Follows the model's name in that of the file, such as ".hitboxes.tscn".
    Message title;
    std::string_view otherForm; ///< The name of the format that holds the same under another extension, if any.
    bool takesUnrealNames = false;
    bool takesTriggers = false;
    std::optional<LayerRange> layers;
    bool takesConversion = true; ///< Otherwise it refuses a scale and a rotation.
    bool readsModel = true;      ///< Otherwise `write` ignores the model.

    /// The model may be null: the text is then the same as with it, or refused. Classes and scenes are named after the
    /// spec's `model`. Throws ExportError.
    Export (*write)(const Spec& spec, const ExportOptions& options, const model::Model* model) = nullptr;
};

/// In the order in which to offer them.
std::span<const Exporter> exporters();

/// Null for a name that this release does not know.
const Exporter* findExporter(std::string_view name);

/// The same exporter, except that a file's extension chooses between glTF and GLB.
const Exporter& exporterFor(const Exporter& asked, const std::filesystem::path& file);

/// The options' own, or the default. Throws ExportError if the engine has no three such layers.
int layerOf(const ExportOptions& options, LayerRange range);

/// Of a spec's export in a folder: "ship.spheres.json" gives "ship.hitboxes.tscn".
std::filesystem::path exportFileName(const Exporter& exporter, const std::filesystem::path& specFile);

/// Nothing unless the file is an export, which may be replaced unasked. The name is empty where it has none, as in the
/// exports of releases 1 and 2.
std::optional<std::string> specNameIn(const std::filesystem::path& file);

/// What an export has assumed where the options say nothing.
Message describe(const Conversion& assumed, const ExportOptions& options);

} // namespace spherefit::formats
