// Any bytes from the helper give nothing, a refusal with a message, or a model or clip file that is safe to use
// throughout. The seeds are whole replies: `spherefit-import MODEL 1024 1000000 1000 1000 4096 60 3>SEED` writes one.
#include <cstdlib>
#include <iostream>

#include "model/pose.hpp"
#include "model/tests/reply_bytes.hpp"
#include "model/triangle.hpp"

namespace {

using namespace spherefit::model;

void require(bool condition, std::string_view promise) {
    if (condition) return;
    std::cerr << "Broken: " << promise << '\n';
    std::abort();
}

void use(const Model& model) {
    for (const Mesh& part : model.meshes)
        require(part.node < model.nodes.size() && !model.trianglesOf(part).empty(), "a part has a node and triangles");
    for (const Batch& batch : model.batches) {
        require(area(model.corners(batch.firstTriangle + batch.triangleCount - 1)) >= 0.0, "corners are finite");
        if (const std::optional<Index> texture = model.materials.at(batch.material).texture)
            require(*texture < model.textures.size(), "a texture exists");
    }
    for (const Note& note : model.notes) require(!note.message().empty(), "a note has a message");
    for (std::size_t clip = 0; clip < model.clips.size(); ++clip)
        for (const glm::vec3& position : posedAt(model, {clip, 0.4 * model.clips[clip].duration}).positions)
            require(std::isfinite(glm::length(glm::dvec3(position))), "poses are finite");
}

void use(const ClipFile& clipFile) {
    for (const Clip& clip : clipFile.clips)
        for (const Track& track : clip.tracks) {
            require(track.node < clipFile.nodes.size(), "a track has a node");
            localAt(track, 0.4F);
        }
}

std::optional<Reply> read(std::string_view bytes, std::size_t pieceSize) {
    ReplyReader reader(1U << 20U);
    for (std::size_t at = 0; at < bytes.size(); at += pieceSize) reader.add(bytes.substr(at, pieceSize));
    require(reader.share() >= 0.0F && reader.share() <= 1.0F, "progress is a share");
    return reader.finish();
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::optional<Reply> reply = read({reinterpret_cast<const char*>(data), size}, 1 + size % 97);
    if (!reply) return 0;
    if (const auto* refusal = std::get_if<Refusal>(&*reply))
        require(ImportError(refusal->kind, "m", refusal->detail).what() != std::string("m: "), "a refusal has a cause");
    else if (const auto* model = std::get_if<Model>(&*reply))
        use(*model);
    else
        use(std::get<ClipFile>(*reply));
    const std::string written = encodeReply(*reply);
    const std::optional<Reply> reread = read(written, written.size());
    require(reread && encodeReply(*reread) == written, "a reply survives another trip");
    return 0;
}
