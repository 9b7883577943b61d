// The readers throw an ImportError that names no file. importModel adds that.
#pragma once

#include "model/import/import_error.hpp"
#include "model/text.hpp"

namespace spherefit::model {

[[noreturn]] inline void refuseAs(ImportError::Kind kind, std::string_view detail = {}) {
    throw ImportError(kind, {}, toValidUtf8(detail));
}

[[noreturn]] inline void refuseAsMalformed(std::string_view cause) {
    refuseAs(ImportError::Kind::Malformed, cause);
}

[[noreturn]] inline void refuseAsCutShort() {
    refuseAs(ImportError::Kind::CutShort);
}

inline void checkLimit(std::uint64_t count, std::uint64_t most, ImportError::Kind beyond) {
    if (count > most) refuseAs(beyond, std::to_string(most));
}

} // namespace spherefit::model
