#include "model/import/reply.hpp"

#include <algorithm>

#include "model/import/consistency.hpp"
#include "model/import/reply_fields.hpp"
#include "model/text.hpp"

namespace spherefit::model {
namespace {

enum class Message : std::uint32_t { Progress = 0x53465031, Refusal, Model, ClipFile };

struct Header {
    Message message = Message::Progress;
    float share = 1.0F;
    std::uint64_t bodySize = 0;
};

std::string_view bytesOf(const Header& header) {
    return {reinterpret_cast<const char*>(&header), sizeof header};
}

template <typename Type>
concept List = requires(Type list) {
    list.data();
};

template <typename Type>
concept Maybe = requires(Type maybe) {
    maybe.has_value();
};

/// Hands the bytes of values to `Sink`, piece by piece.
template <typename Sink>
struct Encoder {
    Sink sink;

    void operator()(const auto&... values) { (put(values), ...); }

    template <typename Type>
    void put(const Type& value) {
        if constexpr (Plain<Type>) {
            sink({reinterpret_cast<const char*>(&value), sizeof value});
        } else if constexpr (OneOf<Type, bool> || std::is_enum_v<Type>) {
            put(static_cast<std::uint8_t>(value));
        } else if constexpr (OneOf<Type, std::filesystem::path>) {
            put(toUtf8(value));
        } else if constexpr (Maybe<Type>) {
            put(value.has_value());
            if (value) put(*value);
        } else if constexpr (List<Type>) {
            put(std::uint64_t{value.size()});
            if constexpr (Plain<typename Type::value_type>)
                sink({reinterpret_cast<const char*>(value.data()), value.size() * sizeof value[0]});
            else
                for (const auto& item : value) put(item);
        } else {
            visitFields(value, *this);
        }
    }
};

void encode(const Reply& reply, auto sink) {
    Encoder<decltype(sink)> encoder{sink};
    std::visit(encoder, reply);
}

/// Never allocates ahead of the bytes that are there. After a failure it reads nothing more.
class Decoder {
public:
    explicit Decoder(std::string_view bytes) : rest_(bytes) {}

    void operator()(auto&... values) { (get(values), ...); }
    bool tookAll() const { return !failed_ && rest_.empty(); }

private:
    template <typename Type>
    void get(Type& value) {
        if constexpr (Plain<Type>) {
            if (has(1, sizeof value)) copyTo(std::span<Type>(&value, 1));
        } else if constexpr (OneOf<Type, bool>) {
            value = next<std::uint8_t>() != 0;
        } else if constexpr (std::is_enum_v<Type>) {
            const auto number = next<std::uint8_t>();
            failed_ = failed_ || number > static_cast<int>(lastOf(value));
            if (!failed_) value = static_cast<Type>(number);
        } else if constexpr (OneOf<Type, std::filesystem::path>) {
            value = toPath(next<std::string>());
        } else if constexpr (Maybe<Type>) {
            if (next<bool>()) get(value.emplace());
        } else if constexpr (List<Type>) {
            getList(value);
        } else {
            visitFields(value, *this);
        }
    }

    template <typename Type>
    void getList(Type& list) {
        using Item = typename Type::value_type;
        const auto count = next<std::uint64_t>();
        if constexpr (Plain<Item>) {
            if (count == 0 || !has(count, sizeof(Item))) return;
            list.resize(count);
            copyTo(std::span<Item>(list));
        } else {
            while (!failed_ && list.size() < count) get(list.emplace_back());
        }
    }

    template <typename Type>
    Type next() {
        Type value{};
        get(value);
        return value;
    }

    bool has(std::uint64_t count, std::size_t size) {
        failed_ = failed_ || count > rest_.size() / size;
        return !failed_;
    }

    template <typename Item>
    void copyTo(std::span<Item> items) {
        rest_.remove_prefix(rest_.copy(reinterpret_cast<char*>(items.data()), items.size_bytes()));
    }

    static constexpr Node::Kind lastOf(Node::Kind) { return Node::Kind::ScaleCompensation; }
    static constexpr Mesh::Role lastOf(Mesh::Role) { return Mesh::Role::Collision; }
    static constexpr Note::Kind lastOf(Note::Kind) { return Note::lastKind; }
    static constexpr ImportError::Kind lastOf(ImportError::Kind) { return ImportError::lastKind; }

    std::string_view rest_;
    bool failed_ = false;
};

} // namespace

std::string encodeProgress(float share) {
    return std::string(bytesOf({.share = share}));
}

void streamReply(const Reply& reply, const std::function<void(std::string_view)>& send) {
    constexpr std::size_t mostGathered = 1U << 16U;
    Header header{std::array{Message::Refusal, Message::Model, Message::ClipFile}[reply.index()]};
    encode(reply, [&](std::string_view piece) { header.bodySize += piece.size(); });
    std::string gathered(bytesOf(header));
    encode(reply, [&](std::string_view piece) {
        if (gathered.size() + piece.size() <= mostGathered) {
            gathered += piece;
            return;
        }
        send(gathered);
        gathered.clear();
        send(piece);
    });
    send(gathered);
}

void ReplyReader::add(std::string_view bytes) {
    while (wantsMore() && !bytes.empty()) {
        const std::size_t wanted = state_ == State::InHeader ? sizeof(Header) : bodySize_;
        const std::string_view piece = bytes.substr(0, wanted - pending_.size());
        pending_ += piece;
        bytes.remove_prefix(piece.size());
        if (pending_.size() < wanted) return;
        if (state_ == State::InHeader)
            readHeader();
        else
            state_ = State::Whole;
    }
}

void ReplyReader::readHeader() {
    Header header;
    pending_.copy(reinterpret_cast<char*>(&header), sizeof header);
    pending_.clear();
    if (header.share >= 0.0F && header.share <= 1.0F) share_ = std::max(share_, header.share);
    if (header.message == Message::Progress) return;
    if (header.message == Message::Model) blank_.emplace<Model>();
    if (header.message == Message::ClipFile) blank_.emplace<ClipFile>();
    if ((std::holds_alternative<Refusal>(blank_) && header.message != Message::Refusal) || header.bodySize == 0 ||
        header.bodySize > mostBytes_) {
        state_ = State::Broken;
        return;
    }
    state_ = State::InBody;
    bodySize_ = header.bodySize;
    pending_.reserve(bodySize_);
}

std::optional<Reply> ReplyReader::finish() const {
    if (state_ != State::Whole) return std::nullopt;
    Reply reply = blank_;
    Decoder decoder(pending_);
    std::visit(decoder, reply);
    if (!decoder.tookAll()) return std::nullopt;
    if (const auto* model = std::get_if<Model>(&reply); model && !isConsistent(*model)) return std::nullopt;
    if (const auto* clips = std::get_if<ClipFile>(&reply); clips && !isConsistent(*clips)) return std::nullopt;
    return reply;
}

} // namespace spherefit::model
