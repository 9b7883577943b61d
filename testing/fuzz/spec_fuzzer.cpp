// Any bytes give either a spec that survives saving and can be shot at, or an error with a message.
#include <cstdint>
#include <cstdlib>
#include <iostream>
#include <spherefit/spherefit.hpp>

namespace {

void require(bool condition, std::string_view promise) {
    if (condition) return;
    std::cerr << "Broken: " << promise << '\n';
    std::abort();
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace spherefit;
    const SpecResult spec = parseSpec(std::string(data, data + size));
    if (!spec) {
        require(!spec.error().message().empty(), "an error has a message");
        require(spec.error().line > 0 || spec.error().kind == SpecError::Kind::Empty, "an error has a place");
        return 0;
    }
    const std::string written = toJson(*spec);
    const SpecResult reread = parseSpec(written);
    require(static_cast<bool>(reread), "what was written can be read");
    require(*reread == *spec, "saving loses nothing");
    require(toJson(*reread) == written, "saving again changes no byte");

    const BoundingPartList list(*spec);
    const Ray ray{{0.1F, 0.2F, -50}, {0, 0, 1}};
    require(list.anyHit(ray) == list.closestHit(ray).has_value(), "the hit tests agree");
    const Capsule blade{{-1, 0, 0}, {1, 2, 3}, 0.1F};
    require(list.anyHit(blade) == list.closestHit(blade).has_value(), "the overlap tests agree");
    return 0;
}
