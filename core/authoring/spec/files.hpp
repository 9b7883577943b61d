// Spec files: where they lie relative to their models, and their text.
#pragma once

#include <filesystem>
#include <stdexcept>
#include <string_view>
#include <system_error>

#include "spherefit/spec_io.hpp"

namespace spherefit::authoring {

class SpecReadError : public std::runtime_error {
public:
    explicit SpecReadError(SpecError specError)
        : std::runtime_error(specError.message()), error(std::move(specError)) {}

    SpecError error;
};

/// A spec that could be written, but never read again, as one past a limit.
class UnsavableSpec : public std::runtime_error {
public:
    explicit UnsavableSpec(SpecError specError);

    SpecError error;
};

bool isSpecFile(const std::filesystem::path& file);

/// NAME.spheres.json beside the model.
std::filesystem::path specFileFor(const std::filesystem::path& modelFile);

/// The file that a spec's `model` names; empty when it names none. For a spec that is a symbolic link, it is looked for
/// beside the real file and then beside the link.
std::filesystem::path modelFileOf(const Spec& spec, const std::filesystem::path& specFile);

/// Makes `model` name the file from a spec at `specFile`, unless it does already.
void pointAtModel(Spec& spec, const std::filesystem::path& modelFile, const std::filesystem::path& specFile);

/// Throws SpecReadError.
Spec readSpec(const std::filesystem::path& file);

/// What to write to `file`. Throws UnsavableSpec.
std::string readableText(const Spec& spec, const std::filesystem::path& file);

} // namespace spherefit::authoring
