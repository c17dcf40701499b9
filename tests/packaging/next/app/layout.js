// Importing it on the server must be harmless.
import 'crosier';

export default function Layout({ children }) {
  return (
    <html lang="en">
      <body>{children}</body>
    </html>
  );
}
