//! Every refusal that Damka makes, apart from the rules' own for moves, FEN and PDN.
//!
//! A row has a name, a code, perhaps a reason that tells it from others of that code, its
//! parameters, and its sentence. Codes are public, so they never change. A `cause` is a library's
//! own words about a request that only a faulty program sends.

use crate::{
    error::{Error, Kind},
    time::Until,
};

macro_rules! refusals {
    ($($kind:ident {$(
        $name:ident $code:literal $(/ $reason:literal)? $({ $($param:ident: $type:ty),* })? $detail:literal;
    )*})*) => {
        /// Why a request is not carried out. It converts into an [`Error`].
        #[derive(Clone, Debug, PartialEq, Eq)]
        #[allow(missing_docs, reason = "the sentence says what each parameter is")]
        pub enum Refusal {
            $($(#[doc = $detail] $name $({ $($param: $type),* })?,)*)*
        }

        impl From<Refusal> for Error {
            fn from(refusal: Refusal) -> Self {
                match refusal {$($(
                    Refusal::$name $({ $($param),* })? => Error::new(Kind::$kind, $code, format!($detail))
                        $(.with("reason", $reason))?
                        $($(.with(stringify!($param), $param))*)?,
                )*)*}
            }
        }
    };
}

refusals! {
    Malformed {
        MalformedJson "malformed_json" { cause: String } "{cause}";
        InvalidPath "invalid_path" { cause: String } "{cause}";
        InvalidQuery "invalid_query" { cause: String } "{cause}";
        NotASocket "not_a_socket" { cause: String } "{cause}";
        InvalidKey "invalid_idempotency_key" { max: usize } "An Idempotency-Key, or a frame's key, has 1 to {max} ASCII characters.";
        GuestKeyTooShort "invalid_idempotency_key" / "too_short" { min: usize } "Here an Idempotency-Key needs {min} random characters. Use a UUID.";
    }
    TooSlow {
        BodyTooSlow "body_too_slow" "The body took too long.";
    }
    TooLarge {
        BodyTooLarge "body_too_large" { max: usize } "This body has at most {max} bytes.";
    }
    WrongMethod {
        MethodNotAllowed "method_not_allowed" "This route does not take that method.";
    }
    Invalid {
        InvalidBody "invalid_body" { cause: String } "{cause}";
        InvalidFrame "invalid_frame" { cause: String } "{cause}";
        UnknownTopic "unknown_topic" "There is no such topic. The topics are me, lobby, pools, online, games, featured, friends, tournaments, table:ID, challenge:ID, tournament:ID, league:ID, club:ID, class:ID, study:ID and collection:ID.";
        KeyReused "idempotency_key_reused" "This Idempotency-Key was already used for a different request.";
        InvalidRequestId "invalid_request_id" "Give a request_id.";
        InvalidCursor "invalid_cursor" "Use the `next` of the page before as the cursor.";
        InvalidBatch "invalid_batch" { max: usize } "Name at most {max} ids.";
        InvalidText "invalid_text" { field: &'static str, min: usize, max: usize } "`{field}` has {min} to {max} characters.";

        UnknownVariant "unknown_variant" { cause: String } "{cause}";
        InvalidDrawRules "invalid_draw_rules" "The draw rules are house or federation.";
        InvalidSide "invalid_side" "The side is one of the variant's sides, or random.";
        InvalidLevel "invalid_level" { min: u32, max: u32 } "The computer's levels are {min} to {max}.";
        InvalidClock "invalid_clock" { max: u32, max_increment: u32 } "A clock starts with 1 to {max} seconds, and adds at most {max_increment} a move.";
        InvalidDays "invalid_clock" / "days" { max: u32 } "A move may take 1 to {max} days.";
        InvalidDelay "invalid_clock" / "delay" { max: u32 } "A clock has either an increment or a delay, of at most {max} seconds.";
        ClockAndDays "invalid_clock" / "both" "Give either `clock` or `days_per_move`.";
        DaysForTwo "invalid_clock" / "players" "Correspondence is for two people.";
        InvalidOdds "invalid_odds" { max: u32 } "Odds are for two players from the usual start. One side has up to {max} men fewer, or less time than the clock gives.";
        ConditionsTooLarge "invalid_conditional_moves" / "size" { max_lines: usize, max_plies: usize } "Give up to {max_lines} lines. Each has 2 to {max_plies} plies, and ends with a move of yours.";
        ConditionsConflict "invalid_conditional_moves" / "conflict" "Two lines answer the same move in different ways.";
        HolidayTooLong "holiday_too_long" { days_left: u32 } "A holiday lasts a day or more, and you have {days_left} left this year.";
        InvalidOpponent "invalid_opponent" "Give either `computer` or `one_screen`. To play a person, make a challenge.";
        InvalidSeats "invalid_seats" "Every side needs one player.";
        TooManySeats "invalid_seats" / "too_many" { max: usize } "This variant seats {max}, and the challenge asks for more.";
        TooManyMoves "too_many_moves" { max: usize } "A set-up position may have up to {max} legal moves.";
        PositionTooCrowded "position_too_crowded" "That makes a board so crowded that its captures would take too long to work out.";
        InvalidResult "invalid_result" "A result is win, loss or draw.";

        CannotBeRated "cannot_be_rated" "A rated game is between two people, on a built-in board from its start.";
        CannotBePaired "cannot_be_paired" "Quick pairing is for two players, on a built-in board from its start.";
        BotVariant "bot_variant" "The house bots play only the built-in variants for two.";
        InvalidChallenge "invalid_challenge" "A challenge is either for one player or for the lobby.";

        SettingRange "invalid_tournament" / "range" { field: &'static str, min: u32, max: u32 } "`{field}` is {min} to {max}.";
        SettingNotForSystem "invalid_tournament" / "system" { field: &'static str } "A tournament of this kind can't have `{field}`.";
        SettingMissing "invalid_tournament" / "missing" { field: &'static str } "A tournament of this kind needs `{field}`.";
        TournamentForTwo "invalid_tournament" / "variant" "A tournament is played in a variant for two.";
        TournamentStart "invalid_tournament" / "start" { days: u32 } "The start is a time within the next {days} days.";
        UnknownTimeZone "invalid_tournament" / "time_zone" "A time zone is a name such as Europe/Amsterdam.";
        SameClubTwice "invalid_tournament" / "clubs" "A team match is between two different clubs.";
        NoBuiltInDeck "invalid_tournament" / "deck" "This variant has no built-in openings. Upload a deck of your own.";
        DeckSize "invalid_deck" / "size" { max: usize } "A deck has 1 to {max} openings.";
        DeckOpening "invalid_deck" / "opening" { number: usize, max_plies: usize } "Opening {number} can't be used. It needs a position or 1 to {max_plies} plies in this variant, with play left.";
        KnockoutDraw "invalid_result" / "knockout" "Somebody must go on in a knockout. Enter who won the play-off.";
        ForfeitDraw "invalid_result" / "forfeit" "A game that was forfeited is not a draw.";
        UnfitText "unfit_text" "A name that everybody can see can't be offensive or a web address. Choose another.";

        NameLength "invalid_name" / "length" { min: usize, max: usize } "A name has {min} to {max} characters.";
        NameCharacter "invalid_name" / "character" { character: char } "A name can't contain {character:?}. Use letters, digits, spaces and _ - . '";
        NameForm "invalid_name" / "form" "A name needs a letter or a digit, and no double spaces.";
        NameOfGuest "invalid_name" / "guest" { prefix: &'static str } "Names that begin with {prefix} are kept for guests.";
        ReservedName "reserved_name" "That name could be taken for the site's own. Choose another.";
        UnfitName "unfit_name" "A name can't be offensive or a web address. Choose another.";
        InvalidPassword "invalid_password" { min: usize, max: usize } "A password has {min} to {max} characters.";
        InvalidPin "invalid_pin" { min: usize, max: usize } "A PIN has {min} to {max} digits.";
        InvalidCountry "invalid_country" "A country is its two-letter code, such as NL.";
        PhotoFormat "invalid_photo" / "format" "The photo can't be read: it is not JPEG, PNG or WebP.";
        PhotoDamaged "invalid_photo" / "damaged" { cause: String } "The photo can't be read: {cause}.";
        PhotoTooLarge "photo_too_large" { max: u64, width: u32, height: u32 } "A photo has at most {max} megapixels. This is {width} by {height}.";
        SettingSide "invalid_setting" / "side" "`side` is white, red, black or random.";
        SettingLevel "invalid_setting" / "level" { min: u32, max: u32 } "`computer_level` is {min} to {max}.";
        SettingId "invalid_setting" / "id" { field: &'static str, max: usize } "`{field}` has 1 to {max} Latin letters, digits, _ or -.";
        BlacklistingSelf "own_name" / "blacklist" "You can't put yourself on your blacklist.";
        BefriendingSelf "own_name" / "friend" "Ask somebody else to be your friend.";
        HouseBot "house_bot" "A house bot can't be a friend. It is always there to play.";
        PushAddress "invalid_push_subscription" / "address" { max: usize } "`endpoint` is a URL of at most {max} characters.";
        PushHost "invalid_push_subscription" / "host" "This site does not send to that push service. Its operator can allow it.";
        PushKeys "invalid_push_subscription" / "keys" "`p256dh` is a P-256 public key and `auth` has 16 bytes, both in base64url.";

        WritingToSelf "own_name" / "message" "Write to somebody else.";
        InvalidReport "invalid_report" "Name a player or a message.";
        UnknownAction "invalid_action" / "kind" "This action needs a known kind, such as mute, ban or dismiss.";
        ActionWithoutSubject "invalid_action" / "subject" "This action needs a player, a message or a report.";
        ActionWithoutMessage "invalid_action" / "message" "This action needs a message.";
        ActionWithoutReport "invalid_action" / "report" "This action needs a report.";

        InvalidQuestion "invalid_question" { cause: String } "{cause}";
        TooManyLines "invalid_question" / "lines" { max: u32 } "Ask for 1 to {max} lines.";
        TooManyPlies "game_too_long" / "plies" { max: usize } "At most {max} plies can be analysed.";
        TooManySteps "game_too_long" / "steps" { max: usize } "A game on a device has at most {max} moves, takebacks and offers.";
        InvalidRecord "invalid_record" { cause: String } "The game's record can't be read: {cause}";
        InvalidWithdrawal "invalid_withdrawal" "Withdrawals come in the order of the game, each by one of three that is still in.";
        FileTooLong "file_too_long" { max: usize, max_positions: usize } "A file has at most {max} games and {max_positions} positions. Import a larger one into a collection.";
        EmptyFile "invalid_pdn" / "empty" { line: u32 } "Line {line}: There is no game or position in it.";
        InvalidGlyph "invalid_tree" / "glyph" { max: u16 } "A glyph is a number up to {max}.";
        InvalidLesson "invalid_lesson" { max: usize } "The rules and the lesson are each 1 to {max} of a-z, 0-9, - and _.";
        InvalidStars "invalid_stars" "A lesson earns 1 to 3 stars.";
        InvalidAnswer "invalid_answer" "Give your own moves so far: at least one, and none past the end.";
        InvalidSeries "invalid_series" { max: u32 } "A run or a streak has at most {max} puzzles.";
        InvalidDay "invalid_day" { days: u32 } "A day of training is today, or one of the last {days}.";

        ClassVariant "class_variant" "A class plays a built-in variant for two.";
        NameListUnreadable "invalid_name_list" / "format" "That file is not text. Save the list as CSV, or paste the names.";
        NameListEmpty "invalid_name_list" / "empty" "There is no name in that list.";
        HomeworkSize "invalid_homework" / "size" { max: usize } "Homework has 1 to {max} lessons, positions and games together.";
        HomeworkBot "invalid_homework" / "bot" "Homework games are played against a house bot.";
        InvalidExercise "invalid_exercise" { max: usize } "A position to solve needs a solution of 1 to {max} plies.";
        ActivityKind "invalid_activity" / "kind" "Give one of `board`, `question`, `pairing` and `tournament`.";
        ActivitySquares "invalid_activity" / "squares" { max: usize } "A demonstration has up to {max} arrows, and names only squares of its board.";

        SharingGroup "invalid_sharing" "Give `club` with the visibility club, `class` with the visibility class, and neither with any other.";
        TooManyEdits "invalid_edit" / "count" { max: usize } "Send 1 to {max} edits, and up to {max} moves in each.";
        EditOfStart "invalid_edit" / "start" "That can be done to a move, but not to the start.";
        InvalidMark "invalid_edit" / "mark" "A mark is one such as !, ?, !!, ??, !? or ?!.";
        FixedTag "invalid_edit" / "tag" "GameType, Variant, BoardLayout and FEN follow from the chapter, and can't be set.";
        TooManyNotes "invalid_edit" / "notes" { max: usize } "A position has up to {max} each of comments, glyphs and shapes.";
        InvalidShape "invalid_shape" { max: usize } "Give up to {max} arrows and circles on squares of the board, each green, red, blue or yellow.";
        ChapterTooLong "chapter_too_long" { max: usize } "A chapter has up to {max} positions. Split it.";
        NothingToFind "nothing_to_find" "This chapter has no main line to find.";
        ChapterVariants "invalid_homework" / "variants" "The chapters of one homework are of one variant.";
        InvalidDate "invalid_date" { field: &'static str } "`{field}` is a date such as 1947, 1947-05 or 1947-05-02.";
        PositionWithoutVariant "invalid_search" / "variant" "To search for a position, name its `variant`.";
        SideWithoutPlayer "invalid_search" / "side" "Give `side` only with `player`.";
        TooManyNames "invalid_search" / "names" { max: usize } "Over {max} players have that in their name. Give more of it.";
        PictureSize "invalid_picture" / "size" { min: u32, max: u32 } "The `size` of this picture is {min} to {max} pixels.";
        InvalidEmail "invalid_email" "That is no email address. Write it as name@example.org.";
        InvalidTitle "invalid_title" { min: usize, max: usize } "A title has {min} to {max} capital letters from A to Z, such as GMI.";
        NameRequired "name_required" { suggestion: String } "No account is linked to that sign-in yet. Send the request again with a name for a new one.";
        PasskeysNeedHostName "passkeys_need_host_name" "Passkeys need the site to be opened by its name, and not by a numeric address.";
        InvalidPasskey "invalid_passkey" "The browser's answer is not a passkey for this site. Try again.";
        InvalidAuthorization "invalid_authorization" { field: &'static str } "The app's request has a missing or wrong `{field}`.";
    }
    Unauthenticated {
        TokenRequired "token_required" "Send a token as `Authorization: Bearer TOKEN`. POST /api/v1/guests gives one.";
        AuthFrameRequired "token_required" / "socket" "Send an `auth` frame first.";
        InvalidToken "invalid_token" "That token is not valid. Sign in again.";
        TokenExpired "token_expired" "The token has expired. Refresh it.";
        TokenRevoked "token_revoked" "This sign-in has ended. Sign in again.";
        AccountDeleted "token_revoked" / "deleted" "This account has been deleted.";
        RefreshTokenRequired "refresh_token_required" "Send a refresh token.";
        InvalidRefreshToken "invalid_refresh_token" "Sign in again.";
        WrongCredentials "wrong_password" "The name or the password is wrong.";
        WrongCard "wrong_card" "That card is not valid. Ask your teacher for a new one.";
        WrongPictures "wrong_pictures" "Those are not the right pictures.";
        WrongHandoverCode "wrong_handover_code" "That code is wrong, or has been used. Ask the teacher for another.";
        WrongRecoveryCode "wrong_recovery_code" "The name or the code is wrong.";
        CodeRequired "code_required" "This account has a second factor. Send the request again with its code.";
        UnknownPasskey "unknown_passkey" "That passkey belongs to no account here.";
        ProviderRefused "provider_refused" "The provider did not confirm that sign-in. Begin again.";
    }
    Forbidden {
        WrongPassword "wrong_password" / "confirmation" "The password is wrong.";
        WrongPin "wrong_pin" "Child mode is on with another PIN.";
        PinRequired "pin_required" "In child mode that needs the parent's PIN.";
        FriendRefused "friend_refused" "That player can't be asked to be your friend.";
        BotInPool "bots_play_by_invitation" "A bot plays by invitation or by link, and not in quick pairing or the lobby.";
        SignInRequired "sign_in_required" "A personal token can't do that. Sign in with your password.";
        RegistrationRequired "registration_required" "That needs an account. Register first.";
        RatedForRegistered "registration_required" / "rated" "Rated games are for registered players. Register to earn points.";
        MessagesForRegistered "registration_required" / "messages" "Private messages are for registered players.";
        ModeratorsOnly "moderators_only" "Only a moderator can do that.";
        Banned "banned" { until: Until } "This account is banned {until}.";
        Muted "muted" { until: Until } "A moderator has muted you {until}.";
        ChildMode "child_mode" "That is switched off in child mode.";
        PhrasesOnly "phrases_only" "Between a guest and a stranger, only the phrases of GET /phrases pass.";
        MessageRefused "message_refused" "That player can't be sent this message.";
        NotYourMessage "not_your_message" "You can delete only your own messages.";
        NotAPlayer "not_a_player" "You are not a player of this game.";
        RatedGameInPlay "rated_game_in_play" "This position is from a rated game that you are playing. Finish it first.";
        NotInvited "not_invited" "This challenge is for somebody else.";
        NotYourChallenge "not_your_challenge" "This challenge is not yours.";
        InvitationRefused "invitation_refused" "That player can't be invited.";
        OpponentUnavailable "opponent_unavailable" "You can't play this opponent.";
        DirectorsOnly "directors_only" "Only a director of this tournament or league can do that.";
        EntrantsOnly "entrants_only" "That is for the players of this tournament. Enter it first.";
        EntryRating "entry_refused" / "rating" { rating: u32, min: u32, max: u32 } "This tournament is for ratings from {min} to {max}, and yours is {rating}.";
        EntryOfBot "entry_refused" / "bot" "This tournament takes no bots.";
        EntryAtBoard "entry_refused" / "board" "This tournament is played at a real board. Its director enters the players.";
        EntryByName "entry_refused" / "name" "Players enter an online tournament themselves. Its director can add only house bots.";
        EntryBarred "entry_refused" / "barred" "You can't enter this tournament.";
        WrongCode "wrong_code" "That needs the right code. Ask the organiser for it.";
        MembersOnly "members_only" "That is for the club's members. Join it first.";
        AdminsOnly "admins_only" "Only an admin of the club can do that.";
        OwnerOnly "owner_only" "Only the club's owner can do that.";
        JoiningRefused "joining_refused" "You can't join this club.";
        TeachersOnly "teachers_only" "Only a teacher of the class can do that.";
        LibraryOwnerOnly "library_owner_only" "Only the owner of this study or collection can do that.";
        EditorsOnly "editors_only" "Only an editor of this study can do that.";
        EditorNotFriend "editor_not_friend" "An editor has to be your friend here first.";
        PupilsOnly "pupils_only" "That is for the pupils of the class.";
        TeacherNotFriend "teacher_not_friend" "A second teacher has to be your friend here first.";
        PicturesLocked "pictures_locked" "There were too many wrong tries. Use your card, or ask your teacher.";
        ForeignLoadKey "invalid_load_key" / "foreign" "That is not a load key of this site.";
        ExpiredLoadKey "invalid_load_key" / "expired" { until: Until } "That load key was good {until}.";
        LoadKeyRequired "invalid_load_key" / "missing" "A load test's player needs a load key.";
        WrongSecondFactor "wrong_second_factor" "That code is wrong, or has been used. Wait for the next one.";
        FreshSignInRequired "fresh_sign_in_required" { minutes: u64 } "That needs a sign-in from the last {minutes} minutes. Sign in again.";
        ScopeRequired "scope_required" { scope: String } "That needs a token with the scope {scope}.";
        AdministratorsOnly "administrators_only" "Only an administrator can do that.";
        EntryMarked "entry_refused" / "marked" "A player who is marked as a cheat can't enter tournaments.";
    }
    NotFound {
        RouteNotFound "route_not_found" "There is no such route. /api/v1/openapi.json lists them all.";
        GameNotFound "game_not_found" "There is no such game.";
        NotInHistory "not_in_history" "That game is not in your history.";
        ChallengeNotFound "challenge_not_found" "There is no such challenge.";
        UserNotFound "user_not_found" "There is no such player.";
        PhotoNotFound "photo_not_found" "There is no such photo.";
        MessageNotFound "message_not_found" "There is no such message.";
        ReportNotFound "report_not_found" "There is no such report.";
        TournamentNotFound "tournament_not_found" "There is no such tournament.";
        RoundNotFound "round_not_found" "This tournament has no such round yet.";
        BoardNotFound "board_not_found" "This round has no such board.";
        EntrantNotFound "entrant_not_found" "This tournament has no such player.";
        LeagueNotFound "league_not_found" "There is no such league.";
        ClubNotFound "club_not_found" "There is no such club.";
        MemberNotFound "member_not_found" "That player is not in this club, and has not asked to join.";
        ClassNotFound "class_not_found" "There is no such class, or you are not in it.";
        PupilNotFound "pupil_not_found" "This class has no such pupil.";
        TaskNotFound "task_not_found" "This class has no such homework or task.";
        StudyNotFound "study_not_found" "There is no such study, or it is not shared with you.";
        ChapterNotFound "chapter_not_found" "This study has no such chapter.";
        NodeNotFound "node_not_found" "This chapter has no such position.";
        CollectionNotFound "collection_not_found" "There is no such collection, or it is not shared with you.";
        ImportNotFound "import_not_found" "This collection has no such import.";
        PuzzleNotFound "puzzle_not_found" "There is no such puzzle.";
        NoPuzzles "no_puzzles" "This variant has no such puzzles.";
        ProviderNotFound "provider_not_found" "This site has no such provider.";
        TicketNotFound "ticket_not_found" "That has run out, or has been used already. Begin again.";
    }
    Conflict {
        GameOver "game_over" "This game is over.";
        NotYourTurn "not_your_turn" "It is not your turn.";
        PlayerOut "player_out" "You are out of this game, but may watch.";
        StaleRevision "stale_revision" { revision: u32, given: u32 } "The board is at revision {revision}, not {given}. Look at it again.";
        StaleHint "stale_revision" / "hint" "The game has changed. Ask again.";
        NothingToUndo "nothing_to_undo" "You have no move to take back.";
        NothingToRedo "nothing_to_redo" "There is no move to play again.";
        TooManyChanges "game_too_long" / "changes" { max: u32 } "This game has changed {max} times. Play it out.";
        OnlyAgainstComputer "only_against_computer" "That can be done only against the computer.";
        ClaimNotAllowed "claim_not_allowed" "A win can be claimed only in a timed game against another person.";
        OpponentPresent "opponent_present" "You can claim the win once your opponent has been away for a minute.";
        DrawOfferedRecently "draw_offered_recently" { moves: u32 } "You can offer a draw again {moves} moves after your last offer.";
        NoDrawOffer "no_draw_offer" "Nobody has offered you a draw.";
        TakebackNotAllowed "takeback_not_allowed" "A move can be taken back only between two players, in a game that moves no rating.";
        TakebackAskedRecently "takeback_asked_recently" "You can ask for a takeback again after the next move.";
        NoTakebackRequest "no_takeback_request" "Nobody has asked for a takeback.";
        CannotGiveTime "cannot_give_time" "Time can be given only to the other of two players, in a game with a clock.";
        TooMuchTimeGiven "cannot_give_time" / "limit" { max: u32 } "A player can be given time {max} times in a game.";
        NotCorrespondence "not_correspondence" "That can be done only in a correspondence game.";
        ConditionsOnOwnTurn "invalid_conditional_moves" / "turn" "It is your turn. Conditional moves are for while you wait.";
        OnHoliday "on_holiday" "You are on holiday already. End this one first.";
        RatedGamesInPlay "rated_games_in_play" "Finish your rated games first.";
        UploadUnfinished "game_unfinished" / "upload" "A game is uploaded once it is over.";
        GameUnfinished "game_unfinished" "A game is reviewed once it is over.";

        OwnChallenge "own_challenge" "You can't play against yourself. Send this to a friend.";
        ChallengeExpired "challenge_closed" / "expired" "This challenge has expired.";
        ChallengeAccepted "challenge_closed" / "accepted" "This challenge has been accepted already.";
        ChallengeCancelled "challenge_closed" / "cancelled" "This challenge has been cancelled.";
        CreatorLeft "creator_left" "That player has just left. Choose another challenge.";
        RematchDeclined "rematch_declined" "Your opponent has declined a rematch.";
        GameInPlay "game_in_play" "Finish this game before a rematch.";

        TournamentOver "tournament_over" "This tournament is over.";
        AlreadyStarted "already_started" "That can be done only before the start.";
        NotInThisSystem "not_in_this_system" "That can't be done in a tournament of this kind.";
        NoPlacesLeft "no_places_left" { max: usize } "All {max} places are taken.";
        AlreadyEntered "already_entered" "A player of that name has entered already.";
        RoundInPlay "round_in_play" "Every board of this round needs a result first.";
        RoundHasResults "round_has_results" "A round can be taken back only before any of its games has a result.";
        TooFewPlayers "too_few_players" "That needs at least two who are playing.";
        NoLegalPairing "no_legal_pairing" "Every pairing of those who are left repeats a game or has a forbidden pair.";
        ResultSettled "result_settled" "The next round of this knockout has begun, so who goes on can't change.";
        TooManyForbidden "too_many_forbidden" { max: usize } "At most {max} pairs can be forbidden.";
        TournamentTooLong "tournament_too_long" { max: u32 } "This tournament has changed {max} times, and takes no more changes.";
        TooManyTournaments "too_many_tournaments" { max: u64 } "You direct {max} unfinished tournaments already. End or delete one.";
        TooManyLeagues "too_many_leagues" { max: u64 } "You direct {max} leagues already. Delete one.";
        TooManyClubs "too_many_clubs" / "member" { max: u64 } "You are in {max} clubs already. Leave one.";
        TooManyOwnClubs "too_many_clubs" / "owner" { max: u64 } "One player can own {max} clubs.";
        OwnerStays "owner_stays" "A club needs its owner. Hand it over to a member, or delete it.";
        TooManyClasses "too_many_classes" { max: usize } "One teacher can have {max} classes. Erase one.";
        TooManyPupils "too_many_pupils" { max: usize } "A class has at most {max} pupils. Make a second class.";
        TooManyTeachers "too_many_teachers" { max: usize } "A class has at most {max} teachers.";
        TooMuchHomework "too_much_homework" { max: usize } "A class keeps {max} pieces of homework. Delete an old one.";
        TeacherStays "teacher_stays" "A class needs a teacher. Add another first, or erase the class.";
        GamesPlayed "games_played" "You have played all the games of this homework.";
        NobodyToPair "nobody_to_pair" "No pupil is online and free to play.";

        TooManyStudies "library_full" / "studies" { max: u64 } "One player can keep {max} studies. Delete one.";
        TooManyCollections "library_full" / "collections" { max: u64 } "One player can keep {max} collections. Delete one.";
        LibraryFull "library_full" / "size" { max: u64 } "Your studies and collections may take {max} MB together. Delete some.";
        TooManyChapters "too_many_chapters" { max: usize } "A study has at most {max} chapters. Begin another, or import the games into a collection.";
        TooManyEditors "too_many_editors" { max: usize } "A study has at most {max} editors.";
        TooManyImports "too_many_imports" { max: u64 } "{max} of your files are being imported. Wait for one to end.";
        LineChanged "line_changed" "Somebody has just changed that line. Look at it again before you delete it.";

        NameTaken "name_taken" "That name is taken. Choose another.";
        NameLooksTaken "name_taken" / "alike" { name: String } "That name is taken: it looks just like {name}. Choose another.";
        NameHeld "name_taken" / "deleted" "That name, or one just like it, was a deleted account's. Choose another.";
        IsModerator "is_moderator" "A moderator can't be muted, banned or marked. The operator can take the role away.";
        TooManyTokens "too_many_tokens" { max: u64 } "You have {max} tokens already. Revoke one.";
        TooManyFriends "too_many_friends" { max: u64 } "You have {max} friends and open requests already. Remove one.";
        TooManyChallenges "too_many_challenges" { max: usize } "You have {max} such challenges open already. Withdraw one.";
        TooManyGames "too_many_games" { max: u64 } "You have {max} correspondence games already. Finish one.";
        BlacklistFull "blacklist_full" { max: usize } "A blacklist holds {max} players. Take one off first.";
        UploadInProgress "upload_in_progress" "Wait for your other upload to end.";
        TooManyLessons "too_many_lessons" { max: u64 } "Progress is kept for at most {max} lessons.";
        TooManyWatches "too_many_watches" { max: usize } "A socket watches at most {max} games. Unwatch one.";
        TooManyTopics "too_many_topics" { max: usize } "A socket subscribes to at most {max} topics. Unsubscribe from one.";
        AlreadyLinked "already_linked" "That sign-in belongs to another account.";
        TooManyCredentials "too_many_credentials" { max: usize } "An account has at most {max} passkeys and links. Remove one.";
        LastWayIn "last_way_in" "That is the only way into this account. Set a password first.";
        SecondFactorOn "second_factor_on" "This account has a second factor already. Remove it first.";
        NoMail "no_mail" "This site sends no email.";
        OwnRole "own_role" "Only another administrator, or the operator, can change your role.";
        NotMarked "not_marked" "You are not marked as a cheat, so there is nothing to appeal.";
        AppealTooSoon "appeal_too_soon" { days: u64 } "You have appealed already. You can do so once in {days} days.";
    }
    Exhausted {
        RateLimited "rate_limited" { retry_after_s: u64 } "That was too many at once. Try again in {retry_after_s} s.";
        TooMuchWork "rate_limited" / "work" { retry_after_s: u64 } "Those positions took a lot of work. Try again in {retry_after_s} s.";
        TooManyGuesses "too_many_guesses" { minutes: u64, retry_after_s: u64 } "Too many wrong tries. Wait {minutes} minutes.";
        TooManySocketsOfUser "too_many_sockets" / "user" { max: usize } "You have {max} sockets open already. Close one.";
        TooManySocketsOfAddress "too_many_sockets" / "address" { max: usize } "Your address has {max} sockets open already.";
        TooManyFrames "too_many_frames" { max: usize } "{max} frames are unanswered. Wait for them.";
        TooManyMails "rate_limited" / "mail" { retry_after_s: u64 } "Several links have been sent already. Look for them, or try again in an hour.";
    }
    Unavailable {
        Unavailable "unavailable" "The server can't do that just now. Try again in a moment.";
        Overloaded "overloaded" "The site is too busy for a new game. Try again in a moment.";
        NotReady "not_ready" { cause: String } "{cause}";
        Maintenance "maintenance" "The site is about to be serviced, so no game can begin. Games in play go on.";
        ProviderUnavailable "provider_unavailable" "The provider can't be reached just now. Try again in a moment.";
    }
    Internal {
        Internal "internal" "Something went wrong on our side.";
    }
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;
    use crate::time::Timestamp;

    #[test]
    fn a_refusal_has_all_that_its_sentence_says_as_parameters() {
        let params = |refusal| Value::Object(Error::from(refusal).params);
        let banned = |end| Refusal::Banned { until: Until(end) };
        assert_eq!(params(banned(Timestamp(1500))), json!({"until": "1970-01-01T00:00:01Z"}));
        assert_eq!(params(banned(Timestamp::NEVER)), json!({}));
        let length = Refusal::NameLength { min: 3, max: 40 };
        assert_eq!(Error::from(length.clone()).detail, "A name has 3 to 40 characters.");
        assert_eq!(params(length), json!({"reason": "length", "min": 3, "max": 40}));
    }
}
