#include "storage/disk/history_index.h"

#include <QCryptographicHash>
#include <QDataStream>
#include <QIODevice>

#include <concepts>

namespace gridfire::storage {
namespace {

/// Raise the last number whenever a list in membersOf() changes.
constexpr QByteArrayView kIndexLayout = "gridfire " GRIDFIRE_VERSION " index 1";
constexpr auto kIndexHash = QCryptographicHash::Sha1;

template <class T, class Wanted>
concept Is = std::same_as<std::remove_const_t<T>, Wanted>;

/// What is stored of each struct. Writing and reading share the list, so they cannot drift apart.
template <class T>
auto membersOf(T& v)
{
    if constexpr (Is<T, Cell>)
        return std::tie(v.x, v.y);
    else if constexpr (Is<T, battleship::Ship>)
        return std::tie(v.origin, v.orientation, v.length);
    else if constexpr (Is<T, battleship::Rules>)
        return std::tie(v.board.width, v.board.height, v.fleet, v.contact, v.turn);
    else if constexpr (Is<T, war::Extras>)
        return std::tie(v.upgrades, v.weather, v.events, v.centre);
    else if constexpr (Is<T, Header>)
        return std::tie(v.id, v.started, v.lastMove, v.seed, v.assisted);
    else if constexpr (Is<T, IndexEntry>)
        return std::tie(v.stamp.size, v.stamp.modified, v.game);
    else
        return std::tie(v.header, v.rules, v.opponent, v.verdict, v.surrendered, v.moves, v.length, v.fleet,
                        v.shots);
}

template <class T>
concept KnownToQt = std::is_arithmetic_v<T> || Is<T, QString> || Is<T, QUuid> || Is<T, QDateTime>;

struct IndexWriter {
    QDataStream& stream;

    template <class T>
    void put(const T& value)
    {
        if constexpr (KnownToQt<T>)
            stream << value;
        else if constexpr (std::is_enum_v<T>)
            stream << static_cast<quint64>(value);
        else
            std::apply([this](const auto&... members) { (this->put(members), ...); }, membersOf(value));
    }

    template <class T>
    void put(const std::vector<T>& items)
    {
        put(static_cast<int>(items.size()));
        for (const T& item : items)
            put(item);
    }

    template <class T>
    void put(const std::optional<T>& value)
    {
        put(value.has_value());
        if (value)
            put(*value);
    }

    template <class A, class B>
    void put(const std::variant<A, B>& value)
    {
        put(std::holds_alternative<A>(value));
        std::visit([this](const auto& held) { this->put(held); }, value);
    }
};

struct IndexReader {
    QDataStream& stream;

    template <class T>
    T next()
    {
        T value{};
        get(value);
        return value;
    }

    template <class T>
    void get(T& value)
    {
        if constexpr (KnownToQt<T>)
            stream >> value;
        else if constexpr (std::is_enum_v<T>)
            value = static_cast<T>(next<quint64>());
        else
            std::apply([this](auto&... members) { (this->get(members), ...); }, membersOf(value));
    }

    template <class T>
    void get(std::vector<T>& items)
    {
        for (int left = next<int>(); left > 0 && !stream.atEnd(); --left)
            get(items.emplace_back());
    }

    template <class T>
    void get(std::optional<T>& value)
    {
        if (next<bool>())
            value = next<T>();
    }

    template <class A, class B>
    void get(std::variant<A, B>& value)
    {
        if (next<bool>())
            value = next<A>();
        else
            value = next<B>();
    }
};

QByteArray sealOf(QByteArrayView content)
{
    QCryptographicHash hash(kIndexHash);
    hash.addData(kIndexLayout);
    hash.addData(content);
    return hash.result();
}

} // namespace

QByteArray encodeIndex(const HistoryIndex& index)
{
    QByteArray content;
    QDataStream stream(&content, QIODevice::WriteOnly);
    stream.setVersion(QDataStream::Qt_6_0);
    IndexWriter writer{stream};
    for (const auto& [name, entry] : index) {
        writer.put(name);
        writer.put(entry);
    }
    return sealOf(content) + content;
}

HistoryIndex decodeIndex(const QByteArray& bytes)
{
    const int sealSize = QCryptographicHash::hashLength(kIndexHash);
    const QByteArray content = bytes.mid(sealSize);
    if (bytes.left(sealSize) != sealOf(content))
        return {};
    QDataStream stream(content);
    stream.setVersion(QDataStream::Qt_6_0);
    IndexReader reader{stream};
    HistoryIndex index;
    while (!stream.atEnd() && stream.status() == QDataStream::Ok) {
        const auto name = reader.next<QString>();
        reader.get(index[name]);
    }
    return index;
}

} // namespace gridfire::storage
