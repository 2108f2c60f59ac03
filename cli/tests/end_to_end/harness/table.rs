use std::{cell::Cell, time::Duration};

use futures::future::join_all;
use reqwest::Method;
use serde_json::{Value, json};
use tokio::time::sleep;

use super::{Client, Site, eventually, id};

/// A game, and what its players have been told was stored.
pub(crate) struct Table {
    pub(crate) players: [Client; 2],
    pub(crate) game: Value,
}

impl Table {
    pub(crate) async fn many(site: &Site, count: usize, terms: Value) -> Vec<Self> {
        let players = [site.nobody().guest().await, site.nobody().guest().await];
        let table = async |_| Self {
            game: players[0].game_against(&players[1], terms.clone()).await,
            players: players.clone(),
        };
        join_all((0..count).map(table)).await
    }

    /// Plays the first legal move. False if it was not acknowledged.
    pub(crate) async fn try_move(&mut self) -> bool {
        let body =
            json!({"revision": self.game["revision"], "path": self.game["legal"][0]["path"]});
        let mover = &self.players[usize::from(self.game["turn"] == "black")];
        let request =
            mover.request(Method::POST, &format!("/games/{}/moves", id(&self.game))).json(&body);
        let Ok(response) = request.send().await else { return false };
        let status = response.status().as_u16();
        let Ok(game) = response.json::<Value>().await else { return false };
        if status != 503 {
            assert_eq!(status, 200, "{game}");
            let mut expected = self.game["moves"].as_array().unwrap().clone();
            expected.push(self.game["legal"][0].clone());
            assert_eq!(game["moves"], json!(expected), "no move is lost or doubled");
            self.game = game;
        }
        status != 503
    }

    /// Plays on until `is_enough`, and no move may fail. A new game follows one that ends.
    pub(crate) async fn play_without_fail(&mut self, is_enough: &Cell<bool>) {
        while !is_enough.get() {
            if !self.game["outcome"].is_null() {
                let terms = json!({"variant": self.game["variant"]});
                self.game = self.players[0].game_against(&self.players[1], terms).await;
            }
            assert!(self.try_move().await, "a move failed");
            sleep(Duration::from_millis(50)).await;
        }
    }

    /// Sends each move again until it is acknowledged, as a client should.
    pub(crate) async fn play(&mut self, plies: usize) {
        for _ in 0..plies {
            eventually("a move is acknowledged", async || self.try_move().await.then_some(()))
                .await;
        }
    }
}

pub(crate) async fn play_all(tables: &mut [Table], plies: usize) {
    join_all(tables.iter_mut().map(|table| table.play(plies))).await;
}
