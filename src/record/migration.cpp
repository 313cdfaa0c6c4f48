// One step for each old version. They describe files that exist already, so they name keys as those versions
// spelt them, and never change.

#include "record/codec.h"
#include "record/json_field.h"

namespace gridfire::storage {
namespace {

/// Removes a key, however it is spelt, and gives its value.
QJsonValue takeKey(QJsonObject& object, const QString& key)
{
    QJsonValue value;
    for (const QString& given : object.keys()) {
        if (plainKey(given) == plainKey(key))
            value = object.take(given);
    }
    return value;
}

/// Version 1 passed over the key, so one of its saved games may have it for another purpose.
void fromVersion1(QJsonObject& record)
{
    if (Field(record)["moves"].present())
        takeKey(record, "scenario");
}

/// A plan had a key of its own, and the officer's name in its seat.
void seatPlans(QJsonObject& record)
{
    const Field plans(takeKey(record, "plans"), "plans");
    for (const char* seat : {"first", "second"}) {
        if (!plans.present() || !plans[seat].present() || trimmed(plans[seat].text()).empty())
            continue;
        const QString occupant = toQString(Field(record)["seats"][seat].text()).trimmed().toLower();
        if (occupant == "person" || occupant.startsWith("remote"))
            continue;
        QJsonObject seats = takeKey(record, "seats").toObject();
        takeKey(seats, seat);
        seats[seat] = plans[seat].value();
        record["seats"] = seats;
    }
}

/// In a saved war, numbers counted only beside the name of a rule set.
void dropUnnamedNumbers(QJsonObject& record)
{
    const Field rules = Field(record)["rules"];
    if (rules["name"].present())
        return;
    QJsonObject kept;
    for (const char* key : {"revision", "upgrades", "weather", "events", "centre"})
        kept[key] = rules[key].value();
    takeKey(record, "rules");
    record["rules"] = kept;
}

/// When both sides of a scenario missed their goals at once, the starter won.
void giveTiesToStarter(QJsonObject& record)
{
    const Field starter = Field(record)["setup"]["starter"];
    QJsonObject scenario = takeKey(record, "scenario").toObject();
    scenario["tie"] = starter.present() ? starter.value() : QJsonValue("first");
    record["scenario"] = scenario;
}

/// A hand-written scenario could leave the revision out, when there was only one.
void nameFirstRevision(QJsonObject& record)
{
    if (const Field rules = Field(record)["rules"]; !rules.value().isObject() || rules["revision"].present())
        return;
    QJsonObject rules = takeKey(record, "rules").toObject();
    takeKey(rules, "revision");
    rules["revision"] = 1;
    record["rules"] = rules;
}

/// A network game had switches in place of a stage.
void nameStage(QJsonObject& record)
{
    const Field old = Field(record)["network"];
    if (!old.value().isObject() || !old["exchange"].value().isObject() || old["exchange"]["stage"].present())
        return;
    const Field switches = old["exchange"];
    const char* drawing = switches["number_shown"].flag() ? "tossing" : "committing";
    const char* unbegun = switches["luck_secret"].value().toString().isEmpty() ? "inviting" : drawing;
    QJsonObject network = takeKey(record, "network").toObject();
    QJsonObject exchange = takeKey(network, "exchange").toObject();
    exchange["stage"] = switches["begun"].flag() ? "playing" : unbegun;
    network["exchange"] = exchange;
    record["network"] = network;
}

void fromVersion2(QJsonObject& record)
{
    const Field old(record);
    const bool isSavedWar = lowercased(trimmed(old["game"].text())) == "war" && old["moves"].present();
    seatPlans(record);
    nameStage(record);
    if (old["scenario"].present())
        nameFirstRevision(record);

    if (isSavedWar && old["scenario"].present())
        giveTiesToStarter(record);
    else if (isSavedWar)
        dropUnnamedNumbers(record);
}

} // namespace

QJsonObject migrate(QJsonObject record, int version)
{
    constexpr std::array kSteps{fromVersion1, fromVersion2};
    static_assert(kSteps.size() + 1 == kFormatVersion, "Each old version needs a step");
    for (; version < kFormatVersion; ++version)
        kSteps.at(version - 1)(record);
    return record;
}

} // namespace gridfire::storage
