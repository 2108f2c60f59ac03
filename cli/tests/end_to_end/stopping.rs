//! What a process does between SIGTERM and its end.

use std::{
    io::{BufRead, BufReader, Read, Write},
    net::TcpStream,
};

use serde_json::json;

use crate::harness::{Site, eventually, id};

#[tokio::test]
async fn a_process_turns_unready_serves_on_finishes_what_it_has_and_tells_sockets_to_come_back() {
    let mut site = Site::plan_alone(&["--drain-delay", "300"]);
    site.open_private_port("all");
    site.start_all().await;
    let guest = site.nobody().guest().await;
    let game = guest.post("/games", json!({"variant": "russian", "one_screen": true})).await.ok();
    let mut socket = guest.socket().await;
    socket.watch(&game).await;

    site.signal("all", "TERM");
    let is_unready = async || (site.private("all", "/readyz").await.status == 503).then_some(());
    eventually("it is unready", is_unready).await;
    assert_eq!(site.private("all", "/healthz").await.status, 200);
    guest.play(&game, "c3-d4").await.ok();
    socket.expect("moved").await;

    // The server asks for the body once the request is in its handler.
    let body = json!({"revision": 1, "path": ["h6", "g5"]}).to_string();
    let head = [
        format!("POST /api/v1/games/{}/moves HTTP/1.1", id(&game)),
        format!("Authorization: Bearer {}", guest.session["token"].as_str().unwrap()),
        format!("Content-Length: {}", body.len()),
        "Host: localhost\r\nExpect: 100-continue\r\n\r\n".to_owned(),
    ];
    let (mut wire, mut answer) = (TcpStream::connect(site.address()).unwrap(), String::new());
    let mut answers = BufReader::new(wire.try_clone().unwrap());
    wire.write_all(head.join("\r\n").as_bytes()).unwrap();
    answers.read_line(&mut answer).unwrap();
    assert!(answer.contains("100 Continue"), "{answer}");

    site.signal("all", "TERM");
    assert_eq!(socket.expect("close").await["code"], 1012);
    wire.write_all(body.as_bytes()).unwrap();
    answers.read_to_string(&mut answer).unwrap();
    assert!(answer.contains("200 OK"), "{answer}");
    assert!(site.wait("all").success());
    site.start_all().await;
    assert_eq!(guest.reload(&game).await["revision"], 2);
}
