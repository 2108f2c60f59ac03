//! The log, on standard error.

use std::{
    fmt,
    io::{self, IsTerminal},
};

use chrono::{SecondsFormat, Utc};
use opentelemetry::trace::TraceContextExt;
use serde_json::{Map, Value};
use tracing::{
    Event, Level,
    field::{Field, Visit},
};
use tracing_subscriber::{
    EnvFilter, Layer as _, Registry,
    filter::{FilterExt, filter_fn},
    fmt::{
        FmtContext, FormatEvent, FormattedFields,
        format::{JsonFields, Writer, debug_fn},
    },
};

use super::{Layer, WrongSetting, is_ours, repeats::Repeats};

/// Fields that tell the exporter how to name and mark a span, and say nothing new to a reader.
const FOR_TRACES: &str = "otel.";

pub(super) fn layer(filter: &str, json: bool) -> Result<Layer, WrongSetting> {
    let wanted = EnvFilter::try_new(filter)
        .map_err(|error| WrongSetting::new("--log is not a log filter", error))?;
    // Below `info`, libraries print what passes through them: frames, headers and queries.
    let discreet = filter_fn(|metadata| is_ours(metadata) || *metadata.level() <= Level::INFO);
    // Without a hint of its own it would void the other's, and every `trace!` would be weighed.
    let discreet = discreet.with_max_level_hint(Level::TRACE);
    let (logs, filter) = (
        tracing_subscriber::fmt::layer().with_writer(io::stderr),
        wanted.and(discreet).and(Repeats::default()),
    );
    Ok(if json {
        logs.fmt_fields(JsonFields::new()).event_format(Json).with_filter(filter).boxed()
    } else {
        let fields = debug_fn(|line, field, value| match field.name() {
            "message" => write!(line, " {value:?}"),
            name if name.starts_with(FOR_TRACES) => Ok(()),
            name => write!(line, " {name}={value:?}"),
        });
        logs.with_ansi(io::stderr().is_terminal()).fmt_fields(fields).with_filter(filter).boxed()
    })
}

/// One flat object: the fields of the event and of the spans around it, and the trace's ids.
struct Json;

impl FormatEvent<Registry, JsonFields> for Json {
    fn format_event(
        &self,
        context: &FmtContext<'_, Registry, JsonFields>,
        mut writer: Writer<'_>,
        event: &Event<'_>,
    ) -> fmt::Result {
        let mut line = Line::default();
        for span in context.event_scope().into_iter().flat_map(|scope| scope.from_root()) {
            if let Some(fields) = span.extensions().get::<FormattedFields<JsonFields>>() {
                line.0.extend(serde_json::from_str::<Map<_, _>>(fields).unwrap_or_default());
            }
        }
        line.0.retain(|name, _| !name.starts_with(FOR_TRACES));
        event.record(&mut line);
        line.put("timestamp", Utc::now().to_rfc3339_opts(SecondsFormat::Micros, true));
        line.put("level", event.metadata().level().as_str());
        line.put("target", event.metadata().target());
        let trace = opentelemetry::Context::map_current(|now| now.span().span_context().clone());
        if trace.is_valid() {
            line.put("trace_id", trace.trace_id().to_string());
            line.put("span_id", trace.span_id().to_string());
        }
        writeln!(writer, "{}", Value::Object(line.0))
    }
}

#[derive(Default)]
struct Line(Map<String, Value>);

impl Line {
    fn put(&mut self, name: &str, value: impl Into<Value>) {
        self.0.insert(name.to_owned(), value.into());
    }
}

impl Visit for Line {
    fn record_debug(&mut self, field: &Field, value: &dyn fmt::Debug) {
        self.put(field.name(), format!("{value:?}"));
    }

    fn record_str(&mut self, field: &Field, value: &str) {
        self.put(field.name(), value);
    }

    fn record_i64(&mut self, field: &Field, value: i64) {
        self.put(field.name(), value);
    }

    fn record_u64(&mut self, field: &Field, value: u64) {
        self.put(field.name(), value);
    }

    fn record_bool(&mut self, field: &Field, value: bool) {
        self.put(field.name(), value);
    }
}
