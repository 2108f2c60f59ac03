//! sqlx adds the authority that an operator names to the public ones in `webpki-roots`, and has no
//! way to leave those out. So the workspace gives it this empty list in their place, and
//! `damka-runtime` hands it the public ones when no other is named. `deny.toml` keeps any other
//! crate from depending on this one.

/// No authority at all.
pub const TLS_SERVER_ROOTS: &[rustls_pki_types::TrustAnchor<'static>] = &[];
