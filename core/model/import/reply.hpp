// What the helper sends back: any number of progress reports, then one model, clip file or refusal. Both ends are one
// build on one machine, so numbers go as they lie in memory.
#pragma once

#include <functional>
#include <variant>

#include "model/clip_file.hpp"
#include "model/import/import_error.hpp"
#include "model/model.hpp"

namespace spherefit::model {

struct Refusal {
    ImportError::Kind kind = ImportError::Kind::Malformed;
    std::string detail;
};

using Reply = std::variant<Refusal, Model, ClipFile>;

std::string encodeProgress(float share);

/// In pieces, without a copy of the large lists.
void streamReply(const Reply& reply, const std::function<void(std::string_view)>& send);

/// Trusts nothing, since a damaged file can corrupt the memory of the process that wrote the bytes.
class ReplyReader {
public:
    explicit ReplyReader(std::uint64_t mostBytes) : mostBytes_(mostBytes) {}

    /// Takes the stream in pieces of any size.
    void add(std::string_view bytes);

    /// False once the reply is whole, or the stream is known to be nonsense.
    bool wantsMore() const { return state_ == State::InHeader || state_ == State::InBody; }

    /// The latest progress, from 0 to 1.
    float share() const { return share_; }

    /// Nothing if the reply is incomplete or nonsense. What it gives is consistent.
    std::optional<Reply> finish() const;

private:
    enum class State { InHeader, InBody, Whole, Broken };

    void readHeader();

    std::uint64_t mostBytes_;
    State state_ = State::InHeader;
    std::string pending_;
    std::size_t bodySize_ = 0;
    Reply blank_; ///< Of the kind that the header announced.
    float share_ = 0.0F;
};

} // namespace spherefit::model
