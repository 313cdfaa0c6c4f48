#pragma once

#include "common/names.h"
#include "record/errors.h"
#include "record/text.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QUuid>

#include <limits>

namespace gridfire::storage {

/// What is left of a key without what people write in more than one way.
QString plainKey(const QString& key);

/// A JSON value that knows its place in a record. QJsonValue answers a default where the type is wrong; this
/// throws a ReadError naming the place, which decode() catches.
class Field {
public:
    explicit Field(QJsonValue value, QString path = {}) : value_(std::move(value)), path_(std::move(path)) {}

    /// For what a program has sent: its keys and names count only as they are spelt.
    static Field exact(const QJsonObject& object)
    {
        Field field(object);
        field.exact_ = true;
        return field;
    }

    /// False for a missing key and for null.
    bool present() const { return !value_.isUndefined() && !value_.isNull(); }
    /// An empty object, if it is not present.
    Field orEmpty() const { return present() ? *this : Field(QJsonObject(), path_); }
    const QJsonValue& value() const { return value_; }

    /// Unless exact, also finds the key in another case, with a hyphen or a space for an underscore, or spelt
    /// the American way.
    Field operator[](std::string_view key) const;
    QJsonArray array() const;
    std::vector<Field> items(int most) const;
    std::vector<std::string> keys(int most) const;

    /// For what is typed by hand, where a misspelt key would otherwise change the game without a word.
    void allowOnly(const std::vector<std::string_view>& keys) const;
    std::string text() const;
    int integer(int least = 0, int most = std::numeric_limits<int>::max()) const;
    std::optional<int> optionalInteger(int least = 0, int most = std::numeric_limits<int>::max()) const;
    /// Exactly that many bytes, written in hexadecimal.
    QByteArray hex(int bytes) const;
    QUuid uuid() const;
    /// False when not present.
    bool flag() const;

    template <class Enum, std::size_t Count>
    Enum choice(const Names<Enum, Count>& names) const
    {
        const QString word = toQString(text()).simplified().replace(' ', '-').replace('_', '-');
        const auto value = names.parse(word.toStdString());
        return parsed(value && exact_ && names[*value] != text() ? std::nullopt : value,
                      "one of " + names.list());
    }

    /// What a parser made of this field; rejects the field when that is nothing.
    template <class T>
    T parsed(std::optional<T> result, std::string_view expected) const
    {
        if (!result)
            reject(expected);
        return *std::move(result);
    }

    /// Reads a version number, and refuses one past `newest`.
    void requireVersionUpTo(int newest) const;

    [[noreturn]] void reject(std::string_view expected) const;
    [[noreturn]] void fail(ReadCause cause, std::string_view reason) const;

private:
    QString pathTo(const QString& key) const { return path_.isEmpty() ? key : path_ + '.' + key; }

    QJsonValue value_;
    QString path_;
    bool exact_ = false;
};

// Where there is nothing to say, these give the value that leaves its key out of an object.
QJsonValue onlyIf(bool wanted, const QJsonValue& value = true);
QJsonValue ifAny(std::optional<int> number);

QJsonArray arrayOf(const auto& items, auto write)
{
    QJsonArray json;
    for (const auto& item : items)
        json.append(write(item));
    return json;
}

/// The JSON object in a file as any editor may have saved it: UTF-8, -16 or -32, with or without a byte order
/// mark or comments. Throws ReadError, also for a key that is given twice.
QJsonObject parseDocument(const QByteArray& bytes);

} // namespace gridfire::storage
