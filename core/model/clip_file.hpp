// Clips that are kept in another file than their character.
#pragma once

#include "model/import/import.hpp"
#include "model/model.hpp"

namespace spherefit::model {

/// A file's clips and the nodes that they move, without any mesh. The members mean what a Model's do.
struct ClipFile {
    std::filesystem::path file;
    std::vector<Node> nodes;
    std::vector<Clip> clips;
    bool zIsUp = false;
    std::optional<double> metresPerUnit;
    std::vector<Note> notes;
};

/// Reads in a child process, as importModel does, and may be called from several threads. Throws ImportError, also
/// for a file without clips.
ClipFile importClipFile(const std::filesystem::path& file, const Progress& progress = {},
                        const ImportLimits& limits = {});

/// Appends the clips, bound to the model's nodes by name, and notes on what does not match. No node, mesh or rest
/// position changes. Throws ImportError for another skeleton, and then leaves the model as it was.
void addClips(Model& model, const ClipFile& clipFile);

} // namespace spherefit::model
