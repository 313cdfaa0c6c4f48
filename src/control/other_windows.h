#pragma once

#include <QJsonObject>
#include <QLocalServer>
#include <QTimer>

#include <functional>

namespace gridfire::control {

/// Keeps in touch with the other windows that have the same data folder, over local sockets that only this
/// user can open. Each window names its socket in a file of that folder.
class OtherWindows : public QObject {
    Q_OBJECT

public:
    /// Gives an empty object to a question that is for some other window.
    using Answerer = std::function<QJsonObject(const QJsonObject& question)>;
    using Receiver = std::function<void(const QJsonObject& answer)>;

    /// Touches no file or socket until join() or ask().
    explicit OtherWindows(const QString& dataFolder);
    ~OtherWindows() override;

    void join();
    void answerWith(Answerer answerer) { answerer_ = std::move(answerer); }
    /// `then` gets the first answer, or an empty object if none comes soon. It replaces an earlier question.
    void ask(const QJsonObject& question, Receiver then);
    bool asking() const { return patience_.isActive(); }
    /// Has each of them emit changed().
    void tellOfChange() { tellAll({}); }

signals:
    // Each comes a moment later, once for all that has happened meanwhile.
    void changed();
    /// One has closed or crashed.
    void left();

private:
    void follow(QLocalSocket* socket);
    void receive(QLocalSocket& from, const QJsonObject& message);
    void tellAll(const QJsonObject& message);
    void receiveAnswer(const QJsonObject& answer);

    QString folder_;
    QString entry_;
    QLocalServer server_; ///< The parent of every connection.
    Answerer answerer_;
    Receiver receiver_;
    QTimer patience_;
    QTimer changes_;
    QTimer leavings_;
};

} // namespace gridfire::control
