// What a reader knows of a file and Assimp's scene has no place for.
#pragma once

#include <assimp/scene.h>

#include <functional>
#include <map>
#include <memory>
#include <unordered_map>

#include "model/import/import_limits.hpp"
#include "model/model.hpp"

namespace spherefit::model {

struct NodeFacts {
    std::optional<glm::dmat4> local; ///< In place of the node's own, which is in single precision.
    Node::Kind kind = Node::Kind::Plain;
    glm::vec3 pivot{0.0F};
    Mesh::Role role = Mesh::Role::Seen; ///< Of this node alone: what is inherited is stated for each.
    bool isHelper = false;
    bool isSplitOff = false; ///< Not in the file: it holds the transparent meshes of the node above.
    Oddities oddities;
    bool isSwitchedOff = false;
    bool inheritsVisibility = true;
};

struct NamedShowing {
    std::string node; ///< Its name in the scene.
    std::vector<Key<float>> keys;
};

struct SceneFacts {
    std::unordered_map<std::string, NodeFacts> nodes; ///< By the name in the scene, which must be unique.
    std::optional<bool> rootIsInvented;
    std::vector<Clip> clips; ///< In place of the scene's animations.
    std::multimap<const aiAnimation*, NamedShowing> showings;
    std::map<std::string, std::string> embeddedImages;
    bool zIsUp = false;
    glm::mat3 toYUp{1.0F};
    std::optional<double> metresPerUnit;
    std::vector<Note> notes;

    NodeFacts of(const aiNode& node) const {
        const auto found = nodes.find(node.mName.C_Str());
        return found != nodes.end() ? found->second : NodeFacts();
    }
};

struct SourceScene {
    std::unique_ptr<aiScene> scene;
    SceneFacts facts;
};

struct ReadRequest {
    std::filesystem::path file;
    ImportLimits limits;
    std::function<void(float)> report;
    bool wantsMeshes = true;

    void reportShare(float share) const {
        if (report) report(share);
    }
};

} // namespace spherefit::model
