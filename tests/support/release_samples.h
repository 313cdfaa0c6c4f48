#pragma once

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>

// What releases 1.0.0 and 1.1.0 stored and printed. Games are compared as JSON, so that no change to a type
// can alter both sides of a comparison.
namespace gridfire::test {

inline QString releaseSample(const QString& name)
{
    return GRIDFIRE_SOURCE_DIR "/tests/storage/samples/release-1.0.0/" + name;
}

inline QString secondReleaseSample(const QString& name)
{
    return GRIDFIRE_SOURCE_DIR "/tests/storage/samples/release-1.1.0/" + name;
}

inline QJsonDocument jsonIn(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? QJsonDocument::fromJson(file.readAll()) : QJsonDocument();
}

/// The first part of `old` that `now` has lost or changed; empty if `now` has at most gained keys.
inline QString whatChanged(const QJsonValue& old, const QJsonValue& now, const QString& place = "$")
{
    if (!old.isObject())
        return old == now ? QString() : place;
    const QJsonObject object = old.toObject();
    for (const QString& key : object.keys()) {
        if (QString change = whatChanged(object[key], now[key], place + '.' + key); !change.isEmpty())
            return change;
    }
    return {};
}

/// The admiral now hides its fleet otherwise, and in the window it expects a person's. So its released games
/// are no longer played again, but rechecked.
enum class Signatures { WithoutAdmiral, OfAdmiral };

/// One row for each such game of a signature file, as the columns `arguments` and `released`.
inline void addSignatureRows(const QString& name, Signatures which = Signatures::WithoutAdmiral)
{
    QTest::addColumn<QString>("arguments");
    QTest::addColumn<QJsonObject>("released");
    const QJsonArray games = jsonIn(releaseSample(name)).array();
    QVERIFY(!games.isEmpty());
    for (const QJsonValue game : games) {
        const QString arguments = game["arguments"].toString();
        if (arguments.contains("admiral") == (which == Signatures::OfAdmiral))
            QTest::newRow(qPrintable(arguments)) << arguments << game.toObject();
    }
}

inline void compareWithSignature(const QJsonDocument& record, const QJsonObject& released)
{
    const QJsonValue setup = record["setup"];
    const auto joined = [](const QJsonValue& list) { return list.toVariant().toStringList().join(' '); };
    QCOMPARE(setup["starter"].toString(), released["starter"].toString());
    QCOMPARE(joined(setup["map"]), released["map"].toString());
    QCOMPARE(joined(setup["fleets"]["first"]), released["first"].toString());
    QCOMPARE(joined(setup["fleets"]["second"]), released["second"].toString());
    QCOMPARE(record["moves"].toVariant().toStringList(), released["moves"].toString().split(", "));
}

} // namespace gridfire::test
