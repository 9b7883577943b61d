// Any bytes that claim to be FBX give a refusal, or a model and clips that are consistent and can be played together.
// The seeds are the .fbx files of testing/data.
#include <cstdlib>

#include "model/import/consistency.hpp"
#include "model/import/reader/fbx/read_fbx.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace spherefit::model;
    const std::string_view contents(reinterpret_cast<const char*>(data), size);
    ReadRequest request{.file = "fuzzed.fbx", .limits = {.triangles = 10'000, .parts = 100, .nodeDepth = 50}};
    try {
        SourceScene source = fbx::readFbx(contents, request);
        triangulate(*source.scene);
        Model model = toModel(std::move(source), request);
        if (!isConsistent(model)) std::abort();

        request.wantsMeshes = false;
        const ClipFile clips = toClipFile(fbx::readFbx(contents, request), request);
        addClips(model, clips);
        if (!isConsistent(clips) || !isConsistent(model)) std::abort();
    } catch (const ImportError&) {
        return 0;
    }
    return 0;
}
