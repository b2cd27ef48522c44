import styled from '@emotion/styled';

export const Badge = styled.span`
  display: inline-block;
  padding: 2px 8px;
  border: 1px solid ${({ theme }) => theme.palette.primary.main};
  border-radius: 10px;
  font-size: 12px;
`;
