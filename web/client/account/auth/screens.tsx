// These screens lead to one another, so they load as one.
export { ConfirmEmailScreen } from "./ConfirmEmailScreen";
export { ForgotPasswordScreen } from "./ForgotPasswordScreen";
export { ProviderScreen } from "./ProviderScreen";
export { RecoverScreen } from "./RecoverScreen";
export { RegisterScreen } from "./RegisterScreen";
export { SignInScreen } from "./SignInScreen";
