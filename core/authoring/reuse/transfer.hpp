// Applying one model's spec to another: a variant, an LOD, another character.
#pragma once

#include "authoring/place/place_names.hpp"
#include "fit/score.hpp"
#include "model/stop_token.hpp"
#include "spherefit/spec.hpp"

namespace spherefit::authoring {

/// What the artist should know of a transfer.
struct TransferNote {
    enum class Kind {
        ShapesMoved,  ///< The old `part` has no counterpart, so its `shapes` went to `other`.
        PartDropped,  ///< Likewise, but it was disabled or had no shapes.
        NotOnSkin,    ///< The skin lacks the mesh of `part`, which is left out.
        ByPlace,      ///< It became the part on the node `other`, whose name is not its node's.
        NewPart,      ///< It has no old part.
        SwivelDropped ///< With the old `part`.
    };

    Kind kind = Kind::ShapesMoved;
    std::string part;
    std::string other;
    std::vector<std::string> shapes;
};

struct Transferred {
    Spec spec;
    fit::Score score; ///< In the rest pose.
    std::size_t shapes = 0;
    std::vector<TransferNote> notes; ///< The gravest first.
};

struct TransferRequest {
    /// By the settings of the source's last fit.
    bool refine = false;
    PlaceWords words;
    /// Resize the shapes for a model on the same skeleton too, which otherwise gets them exactly. Locked ones stay.
    bool adapts = false;
};

/// The source is open and up to date. The result names no model, clip file or export. Throws model::Stopped.
Transferred transfer(const Spec& source, const model::Model& from, const model::Model& to,
                     const TransferRequest& request = {}, model::StopToken stop = {});

} // namespace spherefit::authoring
